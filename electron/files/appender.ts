import fs from 'node:fs'
import { LIMITS } from '@shared/core/fields'
import { splitLines } from '@shared/core/journal/split'
import { checkReadable, withFile, writeAndSync } from './disk'
import { withWriteLock } from './write-lock'

export class FileChanged extends Error {
  constructor() {
    super('Another program, or another Safehouse, has changed the file since it was opened here.')
  }
}

const TAIL_BYTES = 64
const NEWLINE = 0x0a

const isSameFile = (a: fs.Stats, b: fs.Stats) => a.ino === b.ino && a.dev === b.dev

function tailOf(fd: number, size: number): Buffer {
  const tail = Buffer.alloc(Math.min(TAIL_BYTES, size))
  fs.readSync(fd, tail, 0, tail.length, size - tail.length)
  return tail
}

/** Adds lines to a file, but only to the very file that they follow from. */
export class Appender {
  private tail: Buffer

  /** `stat` and `bytes` are the file as it was read or written. */
  constructor(
    readonly path: string,
    private stat: fs.Stats,
    bytes: Buffer,
  ) {
    this.tail = Buffer.from(bytes.subarray(-TAIL_BYTES))
  }

  /** Returns once `line` is synced. If it throws, the file is as it was. */
  append(line: string, earlier: readonly string[]): void {
    // Writes to a held descriptor vanish once a sync program replaces the file, so open each time.
    withWriteLock(this.path, () =>
      withFile(this.path, 'r+', (fd) => {
        this.expectUnchanged(fd, earlier)
        const bytes = Buffer.from(`${this.tail.at(-1) === NEWLINE ? '' : '\n'}${line}\n`)
        const { size } = this.stat
        if (size + bytes.length > LIMITS.saveBytes) {
          throw new Error('The file has reached its limit of 256 MB. Start a new campaign.')
        }
        try {
          writeAndSync(fd, bytes, size)
          if (!isSameFile(fs.statSync(this.path), this.stat)) throw new FileChanged()
        } catch (error) {
          fs.ftruncateSync(fd, size)
          fs.fsyncSync(fd)
          throw error
        }
        this.remember(fd, fs.fstatSync(fd))
      }),
    )
  }

  private remember(fd: number, stat: fs.Stats): void {
    this.stat = stat
    this.tail = tailOf(fd, stat.size)
  }

  private expectUnchanged(fd: number, lines: readonly string[]): void {
    const stat = fs.fstatSync(fd)
    // An administrator may write to a read-only file, but whoever marked it meant it.
    if (!(stat.mode & 0o222)) throw Object.assign(new Error('Read-only'), { code: 'EACCES' })
    const isUntouched =
      isSameFile(stat, this.stat) &&
      stat.size === this.stat.size &&
      stat.mtimeMs === this.stat.mtimeMs &&
      tailOf(fd, stat.size).equals(this.tail)
    if (isUntouched) return

    // A sync program often puts back the very same lines, and then play can go on.
    checkReadable(stat, LIMITS.saveBytes)
    const found = [...splitLines(fs.readFileSync(fd, 'utf8'))]
    if (found.length !== lines.length || found.some(({ text }, index) => text !== lines[index])) {
      throw new FileChanged()
    }
    this.remember(fd, stat)
  }
}
