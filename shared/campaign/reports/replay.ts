import { explainIssue } from '../../core/fields'
import type { Match } from '../../core/game'
import { ReportEvent } from '../../core/report'
import { entryAt, versionsAt, type Past } from '../../journal/contents'
import { isInMatch, type JournalEntry } from '../../journal/entry'
import { actionsOf } from '../../journal/log'
import { patched } from '../../journal/patches'
import { upgrade, type Migration } from '../../journal/versions'
import { readMatch, type Campaign, type StoredMatch } from '../campaign'
import { schemasOf } from '../checks'
import { FROM_A_SHEET } from '../ledger/imported'

/** A match as it stood after one action. */
export interface Frame {
  at: string
  text: string
  match: Match
}

/** Thrown when part of a match's history cannot be read, so that it is reported and not skipped. */
export class LostPast extends Error {
  constructor(seq: number, cause: string) {
    super(`Action ${seq} cannot be read back: ${cause}`.replace(/\.?$/, '.'))
  }
}

function upgraded(past: Past<Campaign>, part: keyof Migration, value: unknown, seq: number) {
  try {
    return upgrade(past.current, part, value, versionsAt(past.contents, seq))
  } catch {
    throw new LostPast(seq, 'it cannot be upgraded')
  }
}

/** An imported match has no first line of its own, and begins in the line of the whole import. */
function importOf({ contents }: Past<Campaign>, matchId: string): JournalEntry[] {
  if (!matchId.startsWith(FROM_A_SHEET)) return []
  const seq = contents.lines.findIndex((line) => line.includes(`"${matchId}"`))
  return seq > 0 && contents.matches[seq] === null ? [entryAt(contents, seq)] : []
}

/** Rebuilds a match action by action, from its own lines and the upgrades between them. */
export function* framesOf(past: Past<Campaign>, matchId: string): Generator<Frame> {
  const { contents } = past
  const schema = schemasOf(contents.state).match
  const own = actionsOf(past, matchId)
  // An import's line is long, so it is read only for a match that has been changed since.
  const actions = own.length ? [...importOf(past, matchId), ...own] : []
  const first = actions[0]?.seq ?? Infinity
  const upgrades = contents.spans
    .filter(({ seq }) => seq > first)
    .map(({ seq }) => entryAt(contents, seq))
  const entries = [...actions, ...upgrades].sort((a, b) => a.seq - b.seq)

  let holder: { matches: Record<string, unknown> } = { matches: {} }
  for (const { seq, at, kind, text, patches } of entries) {
    const inMatch = patches.filter(({ path }) => isInMatch(path, matchId))
    const next = patched(holder, inMatch)
    if (!next) throw new LostPast(seq, 'it does not fit the actions before it')
    holder = next
    if (kind === 'snapshot') continue
    const match = upgraded(past, 'frame', holder.matches[matchId], seq)
    // Opening checks only the last state, and a stranger's save may hold anything before it.
    const { error } = schema.safeParse(match)
    if (error) throw new LostPast(seq, explainIssue(error))
    // A replay has the players' present names, but nothing of today's roster.
    yield { at, text, match: readMatch(contents.state, match as StoredMatch, null) }
  }
}

/** What a match's actions told its report, in order. */
export function eventsOf(past: Past<Campaign>, matchId: string): ReportEvent[] {
  return actionsOf(past, matchId).flatMap(({ seq, events }) =>
    events.map((event) => {
      const { data, error } = ReportEvent.safeParse(upgraded(past, 'event', event, seq))
      if (error) throw new LostPast(seq, explainIssue(error))
      return data
    }),
  )
}

export type Recalled<T> = { ok: true; value: T } | { ok: false; message: string }

/** Reads the past, and gives a `LostPast` as a value. */
export function recall<T>(read: () => T): Recalled<T> {
  try {
    return { ok: true, value: read() }
  } catch (error) {
    if (error instanceof LostPast) return { ok: false, message: error.message }
    throw error
  }
}

/** For each match, why a frame or an event of it would be lost, or null. */
export function* checkPast(past: Past<Campaign>): Iterable<string | null> {
  for (const id of Object.keys(past.contents.state.matches)) {
    const read = recall(() => [eventsOf(past, id), [...framesOf(past, id)]])
    yield read.ok ? null : read.message
  }
}
