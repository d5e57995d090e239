import http from 'node:http'
import { createInterface } from 'node:readline'
import type { Page } from '@playwright/test'
import type { Game } from '@shared/core/game'
import type { PhoneView } from '@shared/protocol/phone'
import { launchBrowser, SMALL_PHONE } from '../../e2e/support/browser'
import { interleaved, mean, reportRatio } from './figures'
import { whenPainted } from './painted'
import { busiestOf } from './setting'
import { press, tapAndUndo, TAPS, timeTap, UNDO, WARM_UP, Windows } from './windows'

const CLIENTS = 12
const MAX_KILOBYTES = 150

const letIn = (laptop: Page) => laptop.getByRole('button', { name: /^Let in / }).click()

async function letPhonesJoin(laptop: Page): Promise<string> {
  await laptop.getByRole('button', { name: /^Phones/ }).click()
  // The profile may have last run's phones, which switching off forgets.
  const toggle = laptop.getByRole('switch', { name: 'Let phones join' })
  if (await toggle.isChecked()) await toggle.click()
  await toggle.click()
  const address = await laptop.locator('figcaption').innerText()
  await laptop.keyboard.press('Escape')
  return address
}

/** A phone without its screen, since a real one draws on a processor of its own. */
class Client {
  view?: PhoneView
  views = 0
  private cookie = ''

  constructor(private readonly address: string) {}

  private request(route: string, body?: object): Promise<http.IncomingMessage> {
    const headers = { cookie: this.cookie, host: this.address, origin: `http://${this.address}` }
    const options = { method: body ? 'POST' : 'GET', headers, agent: false }
    const url = `http://127.0.0.1:${this.address.split(':')[1]}/api/${route}`
    return new Promise((resolve, reject) => {
      http.request(url, options, resolve).on('error', reject).end(JSON.stringify(body))
    })
  }

  async join(player: number | null): Promise<void> {
    const { headers } = (await this.request('join', { player })).resume()
    this.cookie = headers['set-cookie']?.[0]?.split(';')[0] ?? ''
  }

  /** Gives its first view. */
  async follow(): Promise<PhoneView> {
    const lines = createInterface(await this.request('view')).on('error', () => {})
    return new Promise((first) => {
      lines.on('line', (line) => {
        if (!line.startsWith('data: {')) return
        this.views++
        first((this.view = JSON.parse(line.slice('data: '.length))))
      })
    })
  }
}

/** Every player, over again if need be, and two who watch. */
async function seatClients(laptop: Page, address: string): Promise<Client[]> {
  const door = await new Client(address).follow()
  const players = door.type === 'door' ? door.players.map(({ number }) => number) : []
  const clients = Array.from({ length: CLIENTS }, () => new Client(address))
  for (const [index, client] of clients.entries()) {
    await client.join(index < 2 ? null : (players[index % players.length] ?? null))
    await letIn(laptop)
    await client.follow()
  }
  return clients
}

/** From the release of the phone's button to the laptop's frame that shows the action as saved. */
async function timePhoneTap(game: Game, phone: Page, laptop: Page): Promise<number> {
  const before = JSON.stringify(await laptop.locator(UNDO).getAttribute('aria-label'))
  const shows = JSON.stringify(`${UNDO}:not([aria-label=${before}])`)
  await press(await busiestOf(game).nextPhoneTap(phone))
  await laptop.evaluate(`window.timed = (${whenPainted})(${shows}), null`)
  await phone.evaluate(
    `addEventListener('pointerup', (up) => (window.tapped = performance.timeOrigin + up.timeStamp), true)`,
  )
  await phone.mouse.up()
  const painted = await laptop.evaluate<number>('window.timed')
  const ms = painted - (await phone.evaluate<number>('window.tapped'))
  await phone.getByRole('button', { name: /^Undo/ }).waitFor()
  await timeTap(laptop.locator(UNDO))
  await phone.getByRole('button', { name: /^Undo/ }).waitFor({ state: 'hidden' })
  return ms
}

export async function measurePhones(folder: string, game: Game) {
  const windows = new Windows(folder)
  const { page: alone } = await windows.openCopy(game, 'new')
  const { page: crowded } = await windows.openCopy(game, 'new', 'crowded')
  const { page: phoned } = await windows.openCopy(game, 'new', 'phoned')
  const clients = await seatClients(crowded, await letPhonesJoin(crowded))
  const going = clients
    .map(({ view }) => view)
    .find((view) => view?.type === 'seated' && view.seat.type === 'match' && view.seat.isYourGo)
  if (going?.type !== 'seated') throw new Error('It is nobody’s go')

  const browser = await launchBrowser()
  const phone = await (await browser.newContext(SMALL_PHONE)).newPage()
  await phone.goto(`http://${await letPhonesJoin(phoned)}`)
  await phone.getByRole('button', { name: going.name, exact: true }).click()
  await letIn(phoned)

  const samples = await interleaved(WARM_UP + TAPS, {
    alone: async () => (await tapAndUndo(game, alone)).tap,
    crowded: async () => (await tapAndUndo(game, crowded)).tap,
    phone: () => timePhoneTap(game, phone, phoned),
  })
  const sizes = await phone.evaluate<number[]>(
    `performance.getEntries().filter(({ name }) => !name.includes('/api/')).map((one) => one.encodedBodySize ?? 0)`,
  )
  await browser.close()
  await windows.close()
  if (clients.some(({ views }) => views < TAPS)) throw new Error('A client was not kept up to date')

  const time = (name: keyof typeof samples) => mean(samples[name].slice(WARM_UP))
  const report = (name: string, value: number, most: number) =>
    reportRatio(`${game.name}: ${name}`, [value, time('alone')], 'ms', most)
  report('a phone’s tap painted on the laptop, against the laptop’s own', time('phone'), 2)
  report(`the laptop’s tap with ${CLIENTS} phones, against none`, time('crowded'), 1.2)
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000
  reportRatio(`${game.name}: the phone page, compressed`, [kilobytes, MAX_KILOBYTES], 'kB', 1)
}
