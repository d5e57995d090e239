import path from 'node:path'
import type { NotOpened, Opening } from '@shared/campaign/ipc'
import type { JournalKind } from '@shared/core/journal/kind'
import { stepLabels } from '@shared/core/journal/log'
import { unreadable, type Unreadable } from '@shared/core/journal/read'
import { explainFileError } from './files/disk'
import type { OnProgress } from './files/read-save'
import { SaveFile } from './files/save-file'

/** The one open file of a kind, and the last one that would not open. */
export class Slot<State, Command> {
  file: SaveFile<State, Command> | null = null
  /** Counts openings, so that a command made against an earlier one can be told. */
  opening = 0
  failure: { path: string; read: Unreadable } | null = null

  constructor(
    readonly kind: JournalKind<State, Command>,
    private readonly onProgress: OnProgress,
  ) {}

  async open(file: string): Promise<Opening> {
    const opened = await SaveFile.open(this.kind, file, this.onProgress)
    return opened instanceof SaveFile ? this.hold(opened) : this.fail(file, opened)
  }

  /** Runs something that writes `file`, then opens that. */
  async writeAndOpen(file: string, write: () => void): Promise<Opening> {
    try {
      write()
    } catch (error) {
      const cause = `The file could not be written. ${explainFileError(error)}`
      return describeFailure(file, unreadable(cause))
    }
    return this.open(file)
  }

  hold(file: SaveFile<State, Command>): Opening {
    this.file = file
    this.failure = null
    this.opening++
    return this.describeOpen(file)
  }

  close(): void {
    this.file = null
    this.opening++
  }

  describe(): Opening | null {
    if (this.file) return this.describeOpen(this.file)
    return this.failure && describeFailure(this.failure.path, this.failure.read)
  }

  private fail(file: string, read: Unreadable): NotOpened {
    this.failure = { path: file, read }
    return describeFailure(file, read)
  }

  private describeOpen(file: SaveFile<State, Command>): Opening {
    const { journal, notice } = file
    file.notice = null
    const [state, labels] = [JSON.stringify(journal.state), stepLabels(journal)]
    return { status: 'open', opening: this.opening, path: file.path, state, labels, notice }
  }
}

export const describeFailure = (file: string, { cause, intact }: Unreadable): NotOpened => ({
  status: 'failed',
  fileName: path.basename(file),
  cause,
  recoverable: intact && intact.length - 1,
})
