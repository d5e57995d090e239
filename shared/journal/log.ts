import { entryAt, versionsAt, type Past } from './contents'
import type { JournalEntry } from './entry'
import type { Step, View } from './history'
import { isOlder, upgrade } from './versions'

export interface LogLine extends Pick<JournalEntry, 'seq' | 'at' | 'kind' | 'text' | 'match'> {
  /** A `do` line that has been taken back. */
  isUndone: boolean
}

/** What Undo and Redo would act on. */
export interface StepLabels {
  undo: string | null
  redo: string | null
}

export const LOG_PAGE = 100

export function stepLabels({ contents }: Past<unknown>, view?: View): StepLabels {
  function label(step: Step): string | null {
    const seq = contents.history.target(step, view)
    return seq === null ? null : entryAt(contents, seq).text
  }
  return { undo: label('undo'), redo: label('redo') }
}

/** What the buttons say outside play, and in each match. */
export interface Labels {
  outside: StepLabels
  matches: Record<string, StepLabels>
}

export function labelsOf(
  journal: Past<unknown>,
  matches = journal.contents.history.matches,
): Labels {
  const own = matches.map((match) => [match, stepLabels(journal, { match })])
  return { outside: stepLabels(journal, 'outside'), matches: Object.fromEntries(own) }
}

/** An older version may have written into a line what the log should not show. */
function shownText(
  { contents, current }: Past<unknown>,
  { seq, text, command, target }: JournalEntry,
): string {
  const span = versionsAt(contents, seq)
  if (!isOlder(span, current)) return text
  const line = { text, command: target === null ? command : entryAt(contents, target).command }
  return (upgrade(current, 'line', line, span) as typeof line).text
}

/** Newest first. Commands and patches hold secrets, so they stay out. */
export function logPage(journal: Past<unknown>, before: number | null): LogLine[] {
  const newest = Math.min(journal.contents.lines.length - 1, (before ?? Infinity) - 1)
  const { history } = journal.contents
  const page: LogLine[] = []
  for (let seq = newest; seq > 0 && page.length < LOG_PAGE; seq--) {
    const entry = entryAt(journal.contents, seq)
    const { at, kind, match } = entry
    const text = shownText(journal, entry)
    page.push({ seq, at, kind, text, match, isUndone: kind === 'do' && !history.isInForce(seq) })
  }
  return page
}

/** A match's actions in order, without those that were undone. */
export function actionsOf(journal: Past<unknown>, matchId: string): JournalEntry[] {
  const { history, matches } = journal.contents
  const actions: JournalEntry[] = []
  for (let seq = matches.indexOf(matchId); seq >= 0; seq = matches.indexOf(matchId, seq + 1)) {
    if (history.isInForce(seq)) actions.push(entryAt(journal.contents, seq))
  }
  return actions
}
