import { entryAt, isWrittenBy, type Past } from '../../journal/contents'
import type { Actor, JournalEntry } from '../../journal/entry'
import { isInPlay, type Campaign } from '../campaign'
import { playerOf, whyNotPermit } from './permit'

/** A phone speaks only of its player's actions among this many of the latest lines. */
const RECENT_LINES = 50

/** The player's latest recent action, and whether it has been undone, by whomever. */
export function latestAction({ contents }: Past<Campaign>, actor: Actor) {
  const last = contents.lines.length - 1
  for (let seq = last; seq > Math.max(0, last - RECENT_LINES); seq--) {
    const entry = isWrittenBy(contents, seq, actor) ? entryAt(contents, seq) : null
    if (entry?.kind !== 'do') continue
    return { seq, text: entry.text, isUndone: !contents.history.isInForce(seq) }
  }
  return null
}

/** The player's own action, while it is the latest in a match that is still in play. */
function undoableInMatch({ contents }: Past<Campaign>, actor: Actor, match: string | null) {
  const isOpen = match !== null && isInPlay(contents.state, match)
  const target = isOpen ? contents.history.target('undo', { match }) : null
  return target !== null && isWrittenBy(contents, target, actor) ? entryAt(contents, target) : null
}

/** The last thing that the player wrote on their sheet, while that part of it is still theirs. */
function undoableOnSheet({ contents }: Past<Campaign>, actor: Actor) {
  const target = contents.history.target('undo', { sheet: actor })
  if (target === null || target < contents.lines.length - RECENT_LINES) return null
  const entry = entryAt(contents, target)
  return whyNotPermit(contents.state, actor, entry.command) ? null : entry
}

/** What a player may take back now, latest first. */
export function undoable(past: Past<Campaign>, actor: Actor, match: string | null): JournalEntry[] {
  if (!playerOf(past.contents.state, actor)) return []
  return [undoableInMatch(past, actor, match), undoableOnSheet(past, actor)]
    .filter((entry) => entry !== null)
    .sort((a, b) => b.seq - a.seq)
}
