import { onlyAtTheLaptop } from '@shared/campaign/phone/permit'
import { whyNotOverPhone } from '@shared/campaign/phone/unseen'
import { impossible, type Refused } from '@shared/core/outcome'
import { photosNamedIn } from '@shared/core/photo'
import type { Actor } from '@shared/journal/entry'
import type { Pending } from '@shared/journal/journal'
import { labelsOf } from '@shared/journal/log'
import type { Change, NotSaved, OpenJournal, Replies, Request } from '@shared/protocol/ipc'
import type { Tap, TapReply } from '@shared/protocol/phone'
import type { Checkpoints } from '../files/checkpoints'
import { isOurJpeg, nameOf, readPhoto } from '../files/photos'
import type { SaveFile } from '../files/save-file'
import type { Settings } from '../files/settings'
import { Library } from './library'
import { whyNoRoomFor } from './photo-budget'
import { patchesOf, replyTo, savedTap, storeTap, type CampaignFile } from './taps'

export type HostEvent =
  | { type: 'acted'; change: Change }
  /** Another file is now open as this journal, or none is. */
  | { type: 'held'; which: OpenJournal }
  | { type: 'progress'; fraction: number | null }

type AnyFile = SaveFile<unknown, unknown>
type Store = (file: AnyFile) => Pending<unknown> | Refused | NotSaved
type Address = Pick<Change, 'which' | 'generation'>

/** Long enough after an opening for the first screen to be drawn. */
const TIDY_AFTER_MS = 3000

/** Owns the open journals and the one queue, and tells its subscribers of each change. */
export class Host {
  /** To read from. Whatever opens, closes or writes a journal goes through `inTurn`. */
  readonly library: Library
  private readonly subscribers = new Set<(event: HostEvent) => void>()
  private queue: Promise<unknown> = Promise.resolve()
  private tidying?: NodeJS.Timeout
  /** The day on which each collection was last backed up. */
  private readonly backedUp = new WeakMap<AnyFile, string>()

  constructor(settings: Settings, defaultFolder: string, checkpoints?: Checkpoints) {
    this.library = new Library(settings, defaultFolder, {
      checkpoints,
      onProgress: (fraction) => this.tell({ type: 'progress', fraction }),
      onHeld: (which) => {
        this.tidySoon()
        this.tell({ type: 'held', which })
      },
    })
  }

  /** Gives a way to stop. */
  subscribe(subscriber: (event: HostEvent) => void): () => void {
    this.subscribers.add(subscriber)
    return () => void this.subscribers.delete(subscriber)
  }

  /** Runs a task once all before it are done. It must never wait for a person: play would too. */
  inTurn<T>(task: (library: Library) => T | Promise<T>): Promise<T> {
    const result = this.queue.then(() => task(this.library))
    this.queue = result.catch(() => {})
    return result
  }

  dispatch(actor: Actor, { command, seen, ...address }: Request<'dispatch'>) {
    return this.fromLaptop(actor, address, (file) => {
      const { journal } = file
      return (
        whyNotOverPhone(journal, seen ?? journal.lastSeq, () => patchesOf(journal, command)) ??
        this.bringPhotos(address, file, command) ??
        file.dispatch(command, actor)
      )
    })
  }

  /** Stores a photo, and gives the name by which an action can then use it. */
  addPhoto(actor: Actor, { jpeg, ...address }: Request<'addPhoto'>): Promise<Replies['addPhoto']> {
    return this.inTurn(
      () => this.storePhoto(actor, address, jpeg) ?? { ok: true, photo: nameOf(jpeg) },
    )
  }

  /** From either open journal. */
  photo(name: string) {
    const { campaign, collection } = this.library
    return readPhoto(campaign.file?.journal, name) ?? readPhoto(collection.file?.journal, name)
  }

  step(actor: Actor, { kind, match, ...address }: Request<'step'>) {
    const view = match ? { match } : 'outside'
    return this.fromLaptop(actor, address, (file) => file.step(kind, actor, view))
  }

  /** A player's tap, on the campaign that was open when it came. */
  tap(actor: Actor, tap: Tap): Promise<TapReply> {
    const address = { which: 'campaign', generation: this.library.campaign.generation } as const
    return this.inTurn(({ campaign: { file } }) => {
      const earlier = file && savedTap(file.journal, actor, tap.id)
      if (earlier) return { ok: true, seq: earlier.seq, text: earlier.text }
      return replyTo(this.act(address, (open) => storeTap(open as CampaignFile, actor, tap)))
    })
  }

  close(): void {
    clearTimeout(this.tidying)
    this.library.close()
  }

  private fromLaptop(actor: Actor, address: Address, store: Store) {
    return this.inTurn(() => (actor === 'laptop' ? this.act(address, store) : onlyAtTheLaptop()))
  }

  /** Null once the journal holds it. */
  private storePhoto(actor: Actor, address: Address, jpeg: Uint8Array): Refused | NotSaved | null {
    if (!isOurJpeg(jpeg)) return impossible('That is not a photo that Safehouse has cropped.')
    const photo = { name: nameOf(jpeg), jpeg: Buffer.from(jpeg).toString('base64') }
    const reply = this.act(
      address,
      (file) => whyNoRoomFor(photo, file.journal.contents, actor) ?? file.addPhoto(photo, actor),
    )
    return reply.ok || reply.kind === 'stale' ? null : reply
  }

  /** A team that goes to or from the collection takes its photos along. Null once it has them. */
  private bringPhotos(
    address: Address,
    file: AnyFile,
    command: unknown,
  ): Refused | NotSaved | null {
    for (const name of photosNamedIn(command)) {
      const jpeg = file.journal.contents.photos[name] ? undefined : this.photo(name)
      const failure = jpeg && this.storePhoto('laptop', address, jpeg)
      if (failure) return failure
    }
    return null
  }

  private act({ which, generation }: Address, store: Store): Replies['dispatch'] {
    const { file, generation: held } = this.library.holder(which)
    if (!file) return impossible(`The ${which} is not open, so nothing can be saved to it.`)
    if (generation !== held) return impossible(`Another ${which} was opened meanwhile.`)
    const stored = store(file)
    if (!stored.ok) return stored
    const { seq, by, kind, match, text, patches } = stored.entry
    const labels = labelsOf(file.journal, match === null ? [] : [match])
    const change = { which, generation, seq, by, kind, match, text, patches, labels }
    this.tell({ type: 'acted', change })
    if (which === 'collection') this.library.folder.noteCollection()
    const isBackupDue = which === 'campaign' ? stored.isMilestone : this.isFirstToday(file)
    return { ok: true, change, notice: isBackupDue ? file.backUp() : null }
  }

  private isFirstToday(file: AnyFile): boolean {
    const today = new Date().toDateString()
    const isFirst = this.backedUp.get(file) !== today
    this.backedUp.set(file, today)
    return isFirst
  }

  private tell(event: HostEvent): void {
    for (const subscriber of this.subscribers) {
      try {
        subscriber(event)
      } catch (error) {
        // The action is on disk, and the others must still hear of it.
        console.error(error)
      }
    }
  }

  /** Quitting leaves a checkpoint too, but not every evening ends with a quit. */
  private tidySoon(): void {
    clearTimeout(this.tidying)
    const tidy = (library: Library) => {
      library.campaign.leaveCheckpoint()
      library.dropStrays()
    }
    this.tidying = setTimeout(() => void this.inTurn(tidy), TIDY_AFTER_MS).unref()
  }
}
