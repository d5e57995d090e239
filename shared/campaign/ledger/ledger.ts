import { produce } from 'immer'
import type { GameTypes, Match } from '../../core/game'
import { compareKeys, type HistoryKey } from '../../core/history-key'
import type { Problem } from '../../core/ledger'
import { remembered } from '../../core/remembered'
import { gameOf } from '../../games/list'
import {
  madeRoster,
  readMatch,
  rulingsOf,
  storedMatches,
  type Campaign,
  type StoredMatch,
} from '../campaign'

export interface Balance<T extends GameTypes = GameTypes> {
  roster: T['roster']
  /** In the history's order, each with its place. `matchId` is null for a change by hand. */
  problems: (Problem<T['rosterCommand']> & { key: HistoryKey; matchId: string | null })[]
}

/** A reopened match counts by its last aftermath until it is finished again. */
const counts = ({ aftermath, status, struck }: StoredMatch) =>
  aftermath !== null && status !== 'abandoned' && !struck

/** In play, and never yet finished. */
export const isOpen = ({ status, historyKey }: StoredMatch) =>
  status === 'playing' && historyKey === null

/** The campaign's rulings at a place in its history. */
export function rulingsAt<T extends GameTypes>(
  campaign: Campaign<T>,
  key: HistoryKey,
): T['rulings'] {
  const later = (campaign.rulingChanges ?? []).filter(
    ({ historyKey }) => compareKeys(historyKey, key) > 0,
  )
  return Object.assign({}, rulingsOf(campaign), ...later.reverse().map(({ before }) => before))
}

/** The roster after the entries and the matches that count, or only those before `end`. */
export function settledBefore<T extends GameTypes>(
  campaign: Campaign<T>,
  end?: HistoryKey,
): Balance<T> {
  const { ledger } = gameOf(campaign)
  if (!ledger) return { roster: madeRoster(campaign), problems: [] }
  const roster = structuredClone(madeRoster(campaign))
  const lines = [...campaign.entries, ...storedMatches(campaign, counts)]
    .map((line) => ({ line, key: line.historyKey ?? [] }))
    .filter(({ key }) => !end || compareKeys(key, end) < 0)
    .sort((a, b) => compareKeys(a.key, b.key))
  const problems = lines.flatMap(({ line, key }) => {
    const rulings = rulingsAt(campaign, key)
    const found =
      'entry' in line
        ? ledger.enter(roster, structuredClone(line.entry), rulings)
        : ledger.settle(roster, structuredClone(line.aftermath), readMatch(campaign, line), rulings)
    return found.map((problem) => ({ ...problem, key, matchId: 'entry' in line ? null : line.id }))
  })
  return { roster, problems }
}

const lastSettled = remembered<Balance>()

/** The roster after the whole history. */
export function settled<T extends GameTypes>(campaign: Campaign<T>): Balance<T> {
  if (!gameOf(campaign).ledger) return settledBefore(campaign)
  const { roster, rulings, rulingChanges, players } = campaign
  const from = [roster, rulings, rulingChanges, players, ...storedMatches(campaign, counts)]
  return lastSettled(campaign.entries, from, () => settledBefore(campaign)) as Balance<T>
}

/**
 * The roster as it is now. In a game whose matches last for weeks, the open ones count too. The
 * `recent` part may leave out those who are long gone.
 */
export function rosterOf<T extends GameTypes>(
  campaign: Campaign<T>,
  part: 'whole' | 'recent' = 'whole',
): T['roster'] {
  const { ledger } = gameOf(campaign)
  const whole = settled(campaign).roster
  if (!ledger?.countsWhileOpen) return whole
  const open = storedMatches(campaign, isOpen).map((stored) => readMatch(campaign, stored))
  const balance = (part === 'recent' && ledger.recent?.(whole, open)) || whole
  if (!open.length) return balance
  // This runs after each action of an open match, so immer copies only the characters in it.
  return produce(balance, (roster) => {
    for (const match of open) {
      const aftermath = structuredClone(ledger.aftermath(match.state, null))
      ledger.settle(roster, aftermath, match, rulingsOf(campaign))
    }
  })
}

/** What is left to do after a finished match, or null if it has no such step. */
export function afterGameOf(campaign: Campaign, match: Match): string[] | null {
  const afterGame = gameOf(campaign).ledger?.afterGame
  if (!afterGame || match.status !== 'finished' || match.aftermath === null) return null
  return afterGame.toDo(match, { roster: rosterOf(campaign), rulings: rulingsOf(campaign) })
}
