import { readEntry, type Actor, type JournalEntry, type StoredPhoto } from './entry'
import { History } from './history'
import { unseal, type Sealed } from './lines'
import type { CurrentVersions, Versions } from './versions'

/** The versions that wrote the lines from `seq` on. */
export interface VersionSpan extends Versions {
  seq: number
}

/** A verified run of lines and what they add up to. */
export interface Contents<State> {
  state: State
  /** The header, then each action at the index of its sequence number. */
  lines: string[]
  /** The match of each line, so that finding a match's lines parses no others. */
  matches: (string | null)[]
  /** The line of each photo, by its name. */
  photos: Record<string, number>
  sum: number
  history: History
  /** Newest first. The last begins at the header, and each other at an upgrade. */
  spans: [VersionSpan, ...VersionSpan[]]
}

/** A journal as far as reading its history needs it. */
export interface Past<State> {
  contents: Contents<State>
  current: CurrentVersions
}

export function headerOnly<State>(state: State, header: Sealed, began: Versions): Contents<State> {
  return {
    state,
    lines: [header.line],
    matches: [null],
    photos: {},
    sum: header.sum,
    history: new History(),
    spans: [{ ...began, seq: 0 }],
  }
}

/**
 * Records a line whose patches have been applied. False if it undoes or redoes the wrong action.
 */
export function addLine(
  contents: Contents<unknown>,
  entry: JournalEntry,
  { line, sum }: Sealed,
): boolean {
  if (!contents.history.record(entry)) return false
  contents.lines.push(line)
  contents.matches.push(entry.match)
  // A photo that was left out of a copy has an empty line, and can be stored again.
  if (entry.photo?.jpeg) contents.photos[entry.photo.name] = entry.seq
  contents.sum = sum
  if (entry.kind === 'snapshot' && entry.versions) {
    contents.spans.unshift({ ...entry.versions, seq: entry.seq })
  }
  return true
}

export const versionsAt = ({ spans }: Contents<unknown>, seq: number): VersionSpan =>
  spans.find((span) => span.seq <= seq) ?? spans[0]

/** An action, decoded by the version that wrote it. */
export function entryAt(contents: Contents<unknown>, seq: number): JournalEntry {
  const line = seq > 0 ? contents.lines[seq] : undefined
  const entry = line && readEntry(unseal(line), versionsAt(contents, seq).version)
  if (!entry) throw new Error(`The journal has no action ${seq}`)
  return entry
}

/** A line names its actor among its first fields, well within this many characters. */
const LINE_HEAD = 200

/** Whether a player wrote a line. It parses nothing, so it can be asked of many lines and long ones. */
export const isWrittenBy = ({ lines }: Contents<unknown>, seq: number, actor: Actor): boolean =>
  lines[seq]?.slice(0, LINE_HEAD).includes(`"by":${JSON.stringify(actor)}`) ?? false

export function photoIn(contents: Contents<unknown>, name: string): StoredPhoto | undefined {
  const seq = Object.hasOwn(contents.photos, name) ? contents.photos[name] : undefined
  return seq ? entryAt(contents, seq).photo : undefined
}
