import { networkInterfaces } from 'node:os'
import { mergesIn, playerIdOf } from '@shared/campaign/merges'
import { isEqual } from '@shared/core/is-equal'
import type { PhonesStatus } from '@shared/protocol/ipc'
import { codeOf } from '../files/disk'
import type { Evening, Settings } from '../files/settings'
import type { Host } from '../host/host'
import type { TableFeed } from '../host/table-feed'
import type { CampaignFile } from '../host/taps'
import { rankNetworks } from './networks'
import { Seats } from './seats'
import type { Listening } from './server'

/** S-A-F-E on a phone's keypad, then the next few in case it is taken. */
const PORTS = [7233, 7234, 7235, 7236, 7237]
const AN_EVENING_MS = 12 * 60 * 60_000
const NOTE_USE_AFTER_MS = 10 * 60_000

export const LOOK_EVERY_MS = 3000
const FAREWELLS = {
  off: 'Phones were switched off at the laptop. Scan its code to join again.',
  elsewhere: 'The laptop has left this campaign. Scan its code to join again.',
}
const NO_NETWORK =
  'This laptop is on no network. Join a Wi-Fi network or a phone’s hotspot, then try again.'
const PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'Another program is using the port that phones need. Close it, then try again.',
  EADDRNOTAVAIL: 'This laptop has left the phones’ network. Join it again, or choose another here.',
  EACCES: 'The system does not let Safehouse listen. Allow it in the firewall, then try again.',
}

interface Around {
  host: Host
  feed: TableFeed
  settings: Settings
  pageFolder: string
  env?: NodeJS.ProcessEnv
  findNetworks?: () => PhonesStatus['networks']
}

/** The switch. Nothing listens, and the server's code is not loaded, until it is on. */
export class Phones {
  readonly seats = new Seats(() => this.seatsChanged())
  private on: { listening: Listening; file: CampaignFile } | null = null
  private networks: PhonesStatus['networks'] = []
  private problem: string | null = null
  private hasHadVisitor = false
  /** The merges that the laptop's list of seats was last told with. */
  private merges = ''
  /** Counts the switchings, so that one that was overtaken can tell. */
  private turn = 0
  /** It runs while phones are on, or are waiting for their network to come back. */
  private lookout?: NodeJS.Timeout
  private isCutOff = false

  constructor(
    private readonly around: Around,
    private readonly onStatus: (status: PhonesStatus) => void,
  ) {
    around.host.subscribe((event) => {
      if (event.type === 'held' && event.which === 'campaign') this.followCampaign()
    })
    around.feed.subscribe(() => {
      this.on?.listening.streams.changed()
      if (this.on && mergesIn(this.on.file.journal.state) !== this.merges) this.tell()
      const lastUsed = around.settings.values.phones?.lastUsed ?? 0
      if (Date.now() - lastUsed > NOTE_USE_AFTER_MS) this.remember()
    })
  }

  get status(): PhonesStatus {
    const { networks, problem, hasHadVisitor, isCutOff } = this
    if (!this.on) return { open: null, problem, networks, isCutOff, seats: [] }
    const { address, invitation, streams } = this.on.listening
    const { state } = this.on.file.journal
    const seats = this.seats.all.map(({ id, playerId, isAdmitted, code }) => ({
      id,
      playerId: playerId && playerIdOf(state, playerId),
      isAdmitted,
      code,
      isConnected: streams.isConnected(id),
    }))
    return { open: { address, invitation, hasHadVisitor }, problem, networks, isCutOff, seats }
  }

  lookForNetworks(): void {
    const was = [this.networks, this.isCutOff]
    this.networks = (this.around.findNetworks ?? (() => this.realNetworks()))()
    const evening = this.lookout && this.around.settings.values.phones
    if (evening) {
      const wasCutOff = this.isCutOff
      this.isCutOff = !this.isOn(evening.address)
      if (this.isCutOff || wasCutOff)
        this.problem = (this.isCutOff && PROBLEMS.EADDRNOTAVAIL) || null
    }
    if (!isEqual(was, [this.networks, this.isCutOff])) this.tell()
  }

  private realNetworks(): PhonesStatus['networks'] {
    const { address } = this.fixed
    return address ? [{ name: 'Set address', address }] : rankNetworks(networkInterfaces())
  }

  private keepLooking(): void {
    this.lookout ??= setInterval(() => {
      this.lookForNetworks()
      if (!this.on && !this.problem) this.followCampaign()
    }, LOOK_EVERY_MS).unref()
  }

  /** On another network the address is another, so everyone joins afresh. */
  async open(address: string | null): Promise<void> {
    this.close()
    this.lookForNetworks()
    const chosen = address && this.isOn(address) ? address : this.networks[0]?.address
    if (chosen) return this.start(chosen, this.fixed.port ? [Number(this.fixed.port)] : PORTS, [])
    this.problem = NO_NETWORK
    this.tell()
  }

  /** Cuts everyone off, for good. */
  close(why: keyof typeof FAREWELLS = 'off'): void {
    this.stop(FAREWELLS[why])
    if (this.around.settings.values.phones) this.around.settings.update({ phones: null })
    this.tell()
  }

  /** Stops listening, but keeps the evening for the next launch. */
  stop(farewell?: string): void {
    const { on } = this
    this.turn++
    this.on = null
    this.problem = null
    this.isCutOff = false
    clearInterval(this.lookout)
    this.lookout = undefined
    on?.listening.close(farewell)
  }

  private get fixed() {
    const env = this.around.env ?? process.env
    const [address, port] = env.SAFEHOUSE_PHONES_ADDRESS?.split(':') ?? []
    return { address, port, name: env.SAFEHOUSE_PHONES_NAME }
  }

  private isOn(address: string): boolean {
    return this.networks.some((network) => network.address === address)
  }

  private async start(address: string, ports: number[], seats: Evening['seats']): Promise<void> {
    const { host, feed, pageFolder } = this.around
    const { file } = host.library.campaign
    const turn = ++this.turn
    if (!file) return
    const { listen } = await import('./server')
    const journal = () => (this.on?.file ?? file).journal
    const onPresence = () => this.noteVisitor()
    for (const port of ports) {
      const wanted = { address, port, name: this.fixed.name }
      const parts = { host, feed, pageFolder, seats: this.seats, journal, onPresence }
      const listening = await listen(wanted, parts).catch((error: Error) => error)
      if (turn !== this.turn) return listening instanceof Error ? undefined : listening.close()
      if (listening instanceof Error) {
        this.problem = PROBLEMS[codeOf(listening) ?? ''] ?? `It failed: ${listening.message}`
        continue
      }
      this.on = { listening, file }
      this.problem = null
      this.hasHadVisitor = false
      this.seats.restore(seats)
      this.remember()
      this.keepLooking()
      break
    }
    this.tell()
  }

  /** Phones stay with their campaign, across a restart too. Any other cuts them off. */
  private followCampaign(): void {
    const { file } = this.around.host.library.campaign
    const evening = this.around.settings.values.phones
    if (!evening) return this.close()
    const isSame = file?.path === evening.path && file.journal.state.id === evening.campaignId
    if (!isSame) return this.close('elsewhere')
    // A file that has lost play may be set aside for its backup, so no phone may write to it unasked.
    const { rescues } = this.around.host.library
    if (rescues.offerFor(file.path, file.journal.contents.lines)) return this.close()
    if (this.on) return void (this.on.file = file)
    if (Date.now() - evening.lastUsed >= AN_EVENING_MS) return this.close()
    // After a restart the Wi-Fi may not be back yet, so the seats wait for it.
    this.keepLooking()
    this.lookForNetworks()
    if (!this.isCutOff) void this.start(evening.address, [evening.port], evening.seats)
  }

  private remember(): void {
    if (!this.on) return
    const { file, listening } = this.on
    const { address, port } = listening
    const campaign = { path: file.path, campaignId: file.journal.state.id }
    const phones = { ...campaign, address, port, lastUsed: Date.now(), seats: this.seats.kept }
    this.around.settings.update({ phones })
  }

  private seatsChanged(): void {
    const kept = this.around.settings.values.phones?.seats
    if (!isEqual(kept, this.seats.kept)) this.remember()
    this.on?.listening.streams.changed()
    this.tell()
  }

  private noteVisitor(): void {
    this.hasHadVisitor = true
    this.tell()
  }

  private tell(): void {
    this.merges = this.on ? mergesIn(this.on.file.journal.state) : ''
    this.onStatus(this.status)
  }
}
