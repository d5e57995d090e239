import fs from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import type { Contents, Past } from '@shared/journal/contents'
import { History, type Stacks } from '@shared/journal/history'
import { labelsOf, stepLabels } from '@shared/journal/log'
import type { ReadOptions } from '@shared/journal/read'
import type { Opened } from '@shared/protocol/ipc'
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

/** What the page is given of an open journal. A checkpoint holds it ready-made. */
export type Shown = Pick<Opened, 'state' | 'labels' | 'latest'>

export const shownOf = (journal: Past<unknown>): Shown => ({
  state: JSON.stringify(journal.contents.state),
  labels: labelsOf(journal),
  latest: stepLabels(journal).undo,
})

/** A checkpoint's first line. Its second is the state. */
interface Head
  extends Omit<Contents<unknown>, 'state' | 'lines' | 'history'>, Omit<Shown, 'state'> {
  build: string
  covered: Covered
  stacks: Stacks
}

export interface Checkpoint {
  covered: Covered
  known: ReadOptions['known']
  shown: Shown
}

const NEWLINE = 0x0a
const SUM_BYTES = 4

/** One character beyond Latin-1 doubles the memory that a text takes, in main and in the page. */
const inAscii = (json: string) =>
  json.replace(/[\x7f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)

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
      const { covered, state, labels, latest, matches, photos, sum, spans, stacks } = stored
      const start = bytes.subarray(0, covered.length)
      // Without its line end, later bytes could make the last line another one.
      if (
        start.length === covered.length &&
        start.at(-1) === NEWLINE &&
        crc32(start) === covered.crc
      ) {
        const history = new History(stacks)
        const known = { state: JSON.parse(state), matches, photos, sum, spans, history }
        return { covered, known, shown: { state, labels, latest } }
      }
    }
    this.remove(file)
    return null
  }

  write(file: string, covered: Covered, journal: Past<unknown>): void {
    const { matches, photos, sum, spans, history } = journal.contents
    const { state, labels, latest } = shownOf(journal)
    const head: Head = {
      build: this.build,
      covered,
      labels,
      latest,
      matches,
      photos,
      sum,
      spans,
      stacks: history.plain,
    }
    const body = Buffer.from(`${JSON.stringify(head)}\n${inAscii(state)}`)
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

  private load(file: string): (Head & Shown) | null {
    try {
      const bytes = fs.readFileSync(this.pathFor(file))
      const body = bytes.subarray(SUM_BYTES)
      if (bytes.readUInt32BE() !== crc32(body)) return null
      const end = body.indexOf(NEWLINE)
      const head: Head = JSON.parse(body.toString('utf8', 0, end))
      return { ...head, state: body.toString('latin1', end + 1) }
    } catch {
      return null
    }
  }
}
