import { Photo } from '../core/photo'
import type { Patch, Path } from './patches'
import type { Versions } from './versions'

/** Who acted: someone at the laptop, a program using the rules package, or one player. */
export type Actor = 'laptop' | 'program' | `player:${string}`

export const isPlayer = (actor: string): boolean => actor.startsWith('player:')

/**
 * Whose undo an action belongs to. `play` and `match` change their match alone, and are undone with
 * it; `match` is for what is done to it from outside, such as striking it out. `sheet` is what a
 * player writes on their own sheet, which only that player can undo.
 */
export type Reach = 'play' | 'match' | 'campaign' | 'sheet'

const usualReach = (match: unknown): Reach => (match === null ? 'campaign' : 'play')

export interface StoredPhoto {
  name: string
  /** In base64. */
  jpeg: string
}

/** One line after the header, whichever version wrote it. */
export interface JournalEntry {
  seq: number
  at: string
  by: Actor
  /** The id that a phone gave its tap, so that one sent twice counts once. */
  tap: string | null
  /** A `snapshot` patches the state into its upgrade; undo stops there. A `photo` patches nothing. */
  kind: 'do' | 'undo' | 'redo' | 'snapshot' | 'photo'
  /** The `do` line that an undo or redo acts on. */
  target: number | null
  match: string | null
  reach: Reach
  command: unknown
  text: string
  /** Report events in the shape of the version that wrote them. They are checked when read. */
  events: unknown[]
  patches: Patch[]
  /** What takes a `do` line back. */
  inverse: Patch[]
  /** For a snapshot, the versions that write it and the lines after it. */
  versions: Versions | null
  photo?: StoredPhoto
}

type Stored = Record<string, unknown>

const SIGNS = { add: '+', replace: '=', remove: '-' } as const
const OPS = new Map(Object.entries(SIGNS).map(([op, sign]) => [sign as string, op]))
/** In a match's line, this begins a path that leads outside the match. */
const ROOT = '/'

export const isInMatch = (path: Path, match: string): boolean =>
  path[0] === 'matches' && path[1] === match

function storePatch({ op, path, value }: Patch, match: string | null): unknown[] {
  let short = path
  if (match !== null) short = isInMatch(path, match) ? path.slice(2) : [ROOT, ...path]
  return op === 'remove' ? [SIGNS[op], short] : [SIGNS[op], short, value]
}

/** A malformed patch becomes one that fits no state, so that the line is refused. */
function readPatch(stored: unknown, match: string | null): Patch {
  if (!Array.isArray(stored) || !Array.isArray(stored[1])) return { op: 'remove', path: [] }
  let path: Path = stored[1]
  if (match !== null) path = path[0] === ROOT ? path.slice(1) : ['matches', match, ...path]
  return { op: OPS.get(stored[0]) as Patch['op'], path, value: stored[2] }
}

const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && !value.length)

function isStoredPhoto(value: unknown): value is StoredPhoto {
  const { name, jpeg } = (value ?? {}) as Stored
  return Photo.safeParse(name).success && typeof jpeg === 'string'
}

/** The fields of an entry's line. Whatever is empty or usual is left out. */
export function storeEntry(entry: JournalEntry): Stored {
  const { kind, match, reach, patches, inverse } = entry
  const fields = {
    ...entry,
    kind: kind === 'do' ? null : kind,
    reach: reach === usualReach(match) ? null : reach,
    patches: patches.map((patch) => storePatch(patch, match)),
    inverse: inverse.map((patch) => storePatch(patch, match)),
  }
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)))
}

/**
 * An untrusted line's entry, or null if it has not the shape of one. Opening has no use for the
 * inverse patches, and is quicker without them.
 */
export function readEntry(
  stored: Stored,
  version: number,
  withInverse = true,
): JournalEntry | null {
  const { at, by = 'laptop', kind = 'do', match = null, text } = stored
  const { events = [], patches = [], inverse = [] } = stored
  if (typeof at !== 'string' || typeof by !== 'string' || typeof text !== 'string') return null
  if (match !== null && typeof match !== 'string') return null
  if (!Array.isArray(events) || !Array.isArray(patches) || !Array.isArray(inverse)) return null
  if (kind === 'photo' && (version === 1 || patches.length || !isStoredPhoto(stored.photo)))
    return null
  const isSpeltOut = version === 1 && kind !== 'snapshot'
  const read = (list: unknown[]) => (isSpeltOut ? list : list.map((one) => readPatch(one, match)))
  return {
    seq: stored.seq,
    at,
    by,
    tap: stored.tap ?? null,
    kind,
    target: stored.target ?? null,
    match,
    // Version 1 had one undo for everything.
    reach: isSpeltOut ? 'campaign' : (stored.reach ?? usualReach(match)),
    command: stored.command ?? null,
    text,
    events,
    patches: read(patches),
    inverse: withInverse ? read(inverse) : [],
    versions: stored.versions ?? null,
    photo: kind === 'photo' ? stored.photo : undefined,
  } as JournalEntry
}
