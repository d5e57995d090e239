import path from 'node:path'
import type { JournalKind } from '@shared/journal/kind'
import { unreadable, type Unreadable } from '@shared/journal/unreadable'
import type { NotOpened, Opening } from '@shared/protocol/ipc'
import { backupFolder, fullestFirst, ownBackups } from '../files/backups'
import { explainFileError } from '../files/disk'
import { checkNewSave, type Reading } from '../files/read-save'
import { SaveFile } from '../files/save-file'
import { sweepTemporaries } from '../files/temporaries'
import type { Rescues } from './rescues'

export interface HolderOptions extends Reading {
  rescues: Rescues
  /** Another file is held, or the last was abandoned. */
  onHeld?(): void
}

/** The one open file of a kind, and the last one that would not open. */
export class FileHolder<State, Command> {
  file: SaveFile<State, Command> | null = null
  /** Counts the files held, so that a command made against an earlier one can be told. */
  generation = 0
  failure: { path: string; read: Unreadable; described: NotOpened } | null = null

  constructor(
    readonly kind: JournalKind<State, Command>,
    private readonly options: HolderOptions,
  ) {}

  async open(file: string): Promise<Opening> {
    for (const folder of [path.dirname(file), backupFolder(file)]) sweepTemporaries(folder)
    const opened = await SaveFile.open(this.kind, file, this.options)
    return opened instanceof SaveFile ? this.hold(opened) : this.fail(file, opened)
  }

  /** If `bytes` are a whole save, runs `write`, which puts them in `file`, and opens that. */
  async writeAndOpen(file: string, bytes: Uint8Array, write: () => void): Promise<Opening> {
    try {
      await checkNewSave(this.kind, bytes, this.options.onProgress)
      write()
    } catch (error) {
      const cause = `The file could not be written. ${explainFileError(error)}`
      return describeFailure(file, unreadable(cause))
    }
    return this.open(file)
  }

  hold(file: SaveFile<State, Command>): Opening {
    const notice = this.close(file)
    file.notice ??= notice
    this.options.rescues.watch(file)
    this.file = file
    this.failure = null
    this.options.onHeld?.()
    return this.describeOpen(file)
  }

  leaveCheckpoint(): void {
    if (this.options.checkpoints) this.file?.leaveCheckpoint(this.options.checkpoints)
  }

  /**
   * Lets go of the file, and backs it up if it has changed. If its play is neither on disk any more
   * nor in `next`, that backup is a rescue. Gives a notice of a rescue, or of a failure.
   */
  close(next?: SaveFile<State, Command>): string | null {
    const { file } = this
    this.leaveCheckpoint()
    this.file = null
    this.generation++
    if (!file) return null
    const name = path.basename(file.path)
    if (!file.isOnlyInMemory()) {
      const hasFailed = file.isAheadOfBackup && file.backUp()
      return hasFailed ? `${name} is saved, but no backup could be made as it was closed.` : null
    }
    const { lines } = file.journal.contents
    if (next?.journal.contents.lines[lines.length - 1] === lines.at(-1)) return null
    return file.backUp('rescued')
      ? `${name} was changed or removed while it was open, and no backup could be made.`
      : `The version of ${name} that was open here is in the Backups folder, marked “rescued”.`
  }

  /** Lets go of `file`, if it is held, with no rescue: the user has deleted, moved or reset it. */
  abandon(file: string): void {
    if (this.file?.path !== file) return
    this.file = null
    this.failure = null
    this.generation++
    this.options.onHeld?.()
  }

  describe(): Opening | null {
    if (this.file) return this.describeOpen(this.file)
    return this.failure?.described ?? null
  }

  fail(file: string, read: Unreadable, missing?: NotOpened['missing']): NotOpened {
    const { rescues } = this.options
    rescues.rescue(file, read.intact ?? [])
    const backups = fullestFirst([...ownBackups(file), ...(missing ? [] : rescues.stranded(file))])
    const described = { ...describeFailure(file, read, missing), backups }
    this.failure = { path: file, read, described }
    return described
  }

  private describeOpen(file: SaveFile<State, Command>): Opening {
    const { journal, notice } = file
    file.notice = null
    return {
      status: 'open',
      generation: this.generation,
      seq: journal.lastSeq,
      path: file.path,
      ...file.shown,
      notice,
      rescued: this.options.rescues.offerFor(file.path, journal.contents.lines),
    }
  }
}

export const describeFailure = (
  file: string,
  { cause, intact }: Unreadable,
  missing: NotOpened['missing'] = null,
): NotOpened => ({
  status: 'failed',
  path: file,
  fileName: path.basename(file),
  cause,
  recoverable: intact && intact.length - 1,
  backups: [],
  missing,
})
