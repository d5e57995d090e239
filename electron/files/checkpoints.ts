import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import type { Contents } from '@shared/journal/contents'
import { History, type Stacks } from '@shared/journal/history'
import type { ReadOptions } from '@shared/journal/read'
import { namesIn, profileNameOf } from './names'
import { removeIfAble } from './temporaries'

/** The first bytes of a file, known by how many they are and their CRC-32. */
export interface Covered {
  length: number
  crc: number
}

export const cover = (bytes: Uint8Array, before: Covered = { length: 0, crc: 0 }): Covered => ({
  length: before.length + bytes.length,
  crc: crc32(bytes, before.crc),
})

interface Stored extends Omit<Contents<unknown>, 'lines' | 'history'> {
  build: string
  covered: Covered
  stacks: Stacks
}

export interface Checkpoint {
  covered: Covered
  known: ReadOptions['known']
}

const NEWLINE = 0x0a
const SUM_BYTES = 4

/**
 * What saves added up to when they were last open, so that opening need not replay them. One counts
 * only for this very build and those very bytes, so it can hide no damage, and all can be deleted.
 */
export class Checkpoints {
  constructor(
    private readonly folder: string,
    private readonly build: string,
  ) {}

  read(file: string, bytes: Buffer): Checkpoint | null {
    const stored = this.load(file)
    if (stored?.build === this.build) {
      const { covered, state, matches, photos, sum, spans, stacks } = stored
      const start = bytes.subarray(0, covered.length)
      // Without its line end, later bytes could make the last line another one.
      if (
        start.length === covered.length &&
        start.at(-1) === NEWLINE &&
        crc32(start) === covered.crc
      ) {
        const history = new History(stacks)
        return { covered, known: { state, matches, photos, sum, spans, history } }
      }
    }
    this.remove(file)
    return null
  }

  write(file: string, covered: Covered, contents: Contents<unknown>): void {
    const { state, matches, photos, sum, spans, history } = contents
    const stored: Stored = {
      build: this.build,
      covered,
      state,
      matches,
      photos,
      sum,
      spans,
      stacks: history.plain,
    }
    const body = Buffer.from(JSON.stringify(stored))
    const ownSum = Buffer.alloc(SUM_BYTES)
    ownSum.writeUInt32BE(crc32(body))
    try {
      fs.mkdirSync(this.folder, { recursive: true })
      fs.writeFileSync(this.pathFor(file), Buffer.concat([ownSum, body]), { mode: 0o600 })
    } catch {
      // The next opening reads the file instead.
    }
  }

  remove(file: string): void {
    removeIfAble(this.pathFor(file))
  }

  /** A checkpoint holds its campaign's secrets, so it does not outlast it. */
  keepOnly(files: string[]): void {
    const wanted = new Set(files.map((file) => this.pathFor(file)))
    const all = namesIn(this.folder).map((name) => path.join(this.folder, name))
    for (const checkpoint of all) if (!wanted.has(checkpoint)) removeIfAble(checkpoint)
  }

  private pathFor(file: string): string {
    return path.join(this.folder, profileNameOf(file))
  }

  private load(file: string): Stored | null {
    try {
      const bytes = fs.readFileSync(this.pathFor(file))
      const body = bytes.subarray(SUM_BYTES)
      return bytes.readUInt32BE() === crc32(body) ? JSON.parse(body.toString()) : null
    } catch {
      return null
    }
  }
}
