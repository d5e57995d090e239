import fs from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { LIMITS } from '@shared/core/fields'
import type { JournalKind } from '@shared/journal/kind'
import { readJournal, runToEnd, type ReadOptions, type Whole } from '@shared/journal/read'
import { splitLines } from '@shared/journal/split'
import { unreadable, type Unreadable } from '@shared/journal/unreadable'
import { listBackups } from './backups'
import { cover, type Checkpoints, type Covered, type Shown } from './checkpoints'
import { checkReadable, codeOf, explainFileError } from './disk'
import { lazyLines } from './lazy-lines'

/** From 0 to 1, and null once the work is over. */
export type OnProgress = (fraction: number | null) => void

export interface ReadSave<State> extends Whole<State> {
  bytes: Buffer
  stat: fs.Stats
  covered: Covered
  /** Null unless a checkpoint covered every byte. */
  checkpointed: Shown | null
  /** It is in an encoding that cannot be appended to, so it must be written afresh. */
  isUtf16: boolean
}

export interface Reading {
  onProgress?: OnProgress
  checkpoints?: Checkpoints
  /** Nothing that is read will be written back. */
  isReadOnly?: boolean
}

const SLICE_MS = 10

/** A file of another draft can go on only from the copy that was made before its upgrade. */
export function withBackupAdvice(file: string, read: Unreadable): Unreadable {
  const backup =
    read.isOtherDraft && listBackups(file).find(({ name }) => / version \d+\b/.test(name))
  if (!backup) return read
  return {
    ...read,
    cause: `${read.cause} Its backup from before the upgrade still opens: “${backup.name}”, in the Backups folder.`,
  }
}

/** Reads a save's bytes in slices short enough to leave the windows responsive. */
async function readBytes<State, Command>(
  kind: JournalKind<State, Command>,
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress?: OnProgress,
): Promise<Whole<State> | Unreadable> {
  const steps = readJournal(kind, legacyHookDecode(bytes), crc32, options)
  for (let sliceEnd = Date.now() + SLICE_MS; ;) {
    const step = steps.next()
    if (step.done) {
      onProgress?.(null)
      return step.value
    }
    if (Date.now() < sliceEnd) continue
    onProgress?.(step.value)
    await nextTurn()
    sliceEnd = Date.now() + SLICE_MS
  }
}

/** Reads a save without changing it. */
export async function readSave<State, Command>(
  kind: JournalKind<State, Command>,
  file: string,
  { onProgress, checkpoints, isReadOnly }: Reading = {},
): Promise<ReadSave<State> | Unreadable> {
  let stat: fs.Stats
  let bytes: Buffer
  try {
    stat = await fs.promises.stat(file)
    checkReadable(stat, LIMITS.saveBytes)
    bytes = await fs.promises.readFile(file)
  } catch (error) {
    return { ...unreadable(explainFileError(error)), isOutOfReach: !!codeOf(error) }
  }
  const checkpoint = checkpoints?.read(file, bytes)
  const rest = bytes.subarray(checkpoint?.covered.length)
  const known = checkpoint?.known
  const lines = known && !rest.length && lazyLines(bytes, known.matches.length)
  const read = lines
    ? runToEnd(readJournal(kind, lines[0] ?? '', crc32, { known: { ...known, lines }, isReadOnly }))
    : await readBytes(kind, bytes, { known, isReadOnly }, onProgress)
  if (read.status !== 'whole') return withBackupAdvice(file, read)
  return {
    ...read,
    bytes,
    stat,
    covered: cover(rest, checkpoint?.covered),
    checkpointed: checkpoint && !rest.length ? checkpoint.shown : null,
    isUtf16: !!getBOMEncoding(bytes)?.startsWith('utf-16'),
  }
}

/** Throws unless a file of these bytes would open. Every new save passes this before it is written. */
export async function checkNewSave<State, Command>(
  kind: JournalKind<State, Command>,
  bytes: Uint8Array,
  onProgress?: OnProgress,
): Promise<void> {
  checkNewSize(bytes)
  const read = await readBytes(kind, bytes, {}, onProgress)
  if (read.status !== 'whole') throw new Error(`It would not have opened. ${read.cause}`)
}

export function checkNewSize(bytes: Uint8Array): void {
  if (bytes.length <= LIMITS.saveBytes) return
  throw new Error(`It would be larger than the limit of ${LIMITS.saveBytes / 2 ** 20} MB.`)
}

/** A file's lines, unchecked. One that cannot be read has none. */
export function linesIn(file: string): string[] {
  try {
    checkReadable(fs.statSync(file), LIMITS.saveBytes)
    return (splitLines(legacyHookDecode(fs.readFileSync(file))) ?? []).map(({ text }) => text)
  } catch {
    return []
  }
}
