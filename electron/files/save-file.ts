import fs from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Refused } from '@shared/core/outcome'
import type { Actor, StoredPhoto } from '@shared/journal/entry'
import type { Step, View } from '@shared/journal/history'
import { Journal, type Pending } from '@shared/journal/journal'
import type { JournalKind } from '@shared/journal/kind'
import { unreadable, type Unreadable } from '@shared/journal/unreadable'
import type { NotSaved } from '@shared/protocol/ipc'
import { Appender, FileChanged } from './appender'
import { backUp } from './backups'
import { shownOf, type Checkpoints, type Shown } from './checkpoints'
import { bytesOf, createFile, explainFileError } from './disk'
import { prune } from './pruning'
import { readSave, type Reading, type ReadSave } from './read-save'
import { repair } from './repair'

export const now = (): string => new Date().toISOString()

const appenderFor = (file: string, bytes: Buffer) => new Appender(file, fs.statSync(file), bytes)

/** A journal and its file. An action counts only once its line is synced. */
export class SaveFile<State, Command> {
  notice: string | null = null
  /** Whether it has been written to since it was opened or last backed up. */
  isAheadOfBackup = false
  /** Is given each line once it is on the disk. */
  mirror?: (line: string) => void
  private isAheadOfCheckpoint = true
  private checkpointed: Shown | null = null

  private constructor(
    readonly path: string,
    readonly journal: Journal<State, Command>,
    /** Null until there is a file. */
    private appender: Appender | null,
  ) {}

  /** Throws if the file cannot be made. It never overwrites. */
  static create<S, C>(file: string, journal: Journal<S, C>): SaveFile<S, C> {
    const saveFile = SaveFile.unwritten(file, journal)
    saveFile.ensureFile()
    return saveFile
  }

  /** The file is made by the first action. */
  static unwritten<S, C>(file: string, journal: Journal<S, C>): SaveFile<S, C> {
    return new SaveFile(file, journal, null)
  }

  static async open<S, C>(kind: JournalKind<S, C>, file: string, reading?: Reading) {
    const read = await readSave(kind, file, reading)
    return read.status === 'whole' ? SaveFile.from(kind, file, read) : read
  }

  private static from<S, C>(
    kind: JournalKind<S, C>,
    file: string,
    read: ReadSave<S>,
  ): SaveFile<S, C> | Unreadable {
    const journal = new Journal(kind, read.contents, crc32)
    try {
      const repaired = repair(file, read)
      const appender = repaired
        ? appenderFor(file, repaired.bytes)
        : new Appender(file, read.stat, read.bytes, read.covered)
      const saveFile = new SaveFile(file, journal, appender)
      saveFile.notice = repaired?.notice ?? null
      saveFile.checkpointed = repaired ? null : read.checkpointed
      saveFile.isAheadOfCheckpoint = !saveFile.checkpointed
      return saveFile
    } catch (error) {
      const cause = `This file must be mended or upgraded first. ${explainFileError(error)}`
      return unreadable(cause, read.contents.lines)
    }
  }

  get bytes(): Buffer {
    return bytesOf(this.journal.contents.lines)
  }

  get shown(): Shown {
    return this.checkpointed ?? shownOf(this.journal)
  }

  dispatch(command: unknown, by?: Actor, tap?: string): Pending<State> | Refused | NotSaved {
    return this.store(this.journal.prepare(command, now(), by, tap))
  }

  step(kind: Step, by?: Actor, view?: View, tap?: string): Pending<State> | Refused | NotSaved {
    return this.store(this.journal.prepareStep(kind, now(), by, view, tap))
  }

  addPhoto(photo: StoredPhoto, by?: Actor): Pending<State> | Refused | NotSaved {
    return this.store(this.journal.preparePhoto(photo, now(), by))
  }

  /** Makes a dated backup, and gives a notice if it could not. */
  backUp(reason = ''): string | null {
    try {
      const isOnDisk = !this.isOnlyInMemory()
      const copy = backUp(this.path, isOnDisk ? { copyOf: this.path } : this.bytes, reason)
      if (isOnDisk) prune(this.path, this.journal.contents.lines, copy)
      this.isAheadOfBackup = false
      return null
    } catch (error) {
      return `That is saved, but no backup could be made. ${explainFileError(error)}`
    }
  }

  leaveCheckpoint(checkpoints: Checkpoints): void {
    if (this.isOnlyInMemory()) return checkpoints.remove(this.path)
    if (!this.appender || !this.isAheadOfCheckpoint) return
    checkpoints.write(this.path, this.appender.covered, this.journal)
    this.isAheadOfCheckpoint = false
  }

  /** Whether another program has removed the file, or replaced it with one that lacks some play. */
  isOnlyInMemory(): boolean {
    return !!this.appender && !this.appender.stillHolds(this.journal.contents.lines)
  }

  private ensureFile(): Appender {
    if (this.appender) return this.appender
    const { bytes } = this
    createFile(this.path, bytes)
    return (this.appender = appenderFor(this.path, bytes))
  }

  private store(pending: Pending<State> | Refused): Pending<State> | Refused | NotSaved {
    if (!pending.ok) return pending
    try {
      this.ensureFile().append(pending.line, this.journal.contents.lines)
    } catch (error) {
      const isChanged = error instanceof FileChanged || (!this.appender && fs.existsSync(this.path))
      return { ok: false, kind: 'unsaved', isChanged, message: explainFileError(error) }
    }
    this.journal.commit(pending)
    this.mirror?.(pending.line)
    this.isAheadOfBackup = true
    this.isAheadOfCheckpoint = true
    this.checkpointed = null
    return pending
  }
}
