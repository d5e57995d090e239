import { entryAt, type Contents } from '../../journal/contents'
import type { Path } from '../../journal/patches'

/** When a copy last changed each thing that the club reads. Copies that differ are settled by it. */
export interface Changes {
  /** By id. It has those too whose start or entry was undone. */
  matches: Record<string, string>
  players: Record<string, string>
  ended: string
  /** Anything but its title and its place in the archive, which a mere copy changes as well. */
  played: string
}

/** The fields that decide whether a match counts, and how. With no field, a patch has it whole. */
const MATCH_FIELDS = new Set<unknown>([undefined, 'status', 'result', 'struck', 'removed'])
const PLAYER_FIELDS = new Set<unknown>([undefined, 'name', 'removed', 'mergedInto'])

function note(changes: Changes, [part, id, field]: Path, at: string): void {
  if (part === 'title' || part === 'archived') return
  changes.played ||= at
  if (part === 'ended') changes.ended ||= at
  if (typeof id !== 'string') return
  if (part === 'matches' && MATCH_FIELDS.has(field)) changes.matches[id] ??= at
  if (part === 'players' && PLAYER_FIELDS.has(field)) changes.players[id] ??= at
}

/** Reads from the end, and passes over a match's lines once its last change is found. */
export function lastChanges(contents: Contents<unknown>): Changes {
  const changes: Changes = { matches: {}, players: {}, ended: '', played: '' }
  const photoLines = new Set(Object.values(contents.photos))
  for (let seq = contents.lines.length - 1; seq > 0; seq--) {
    const matchId = contents.matches[seq]
    if (photoLines.has(seq) || (matchId && changes.matches[matchId])) continue
    const { kind, at, patches } = entryAt(contents, seq)
    if (kind !== 'snapshot') for (const { path } of patches) note(changes, path, at)
  }
  return changes
}
