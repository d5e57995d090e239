import { compareKeys, keyBetween, millisecondsOf, type HistoryKey } from '../../core/history-key'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { byHistory, sidesOf, readMatch, type Campaign, type StoredMatch } from '../campaign'

// A campaign has one order, which the ledger, the trail, the charts and the booklet all follow.

type Placed = { historyKey: HistoryKey }

/** Removed and struck-out matches keep their places, because an undo may bring them back. */
const placedMatches = (campaign: Campaign, exceptId?: string) =>
  Object.values(campaign.matches)
    .filter((match): match is StoredMatch & Placed => !!match.historyKey && match.id !== exceptId)
    .sort(byHistory)

const allKeys = (campaign: Campaign, exceptId?: string): HistoryKey[] =>
  [...placedMatches(campaign, exceptId), ...campaign.entries, ...(campaign.rulingChanges ?? [])]
    .map(({ historyKey }) => historyKey)
    .sort(compareKeys)

/** The place of something that happens now, after all that there is. */
export const lastKey = (campaign: Campaign, at: string): HistoryKey =>
  keyBetween(allKeys(campaign).at(-1), undefined, at)

export const isLast = (campaign: Campaign, key: HistoryKey): boolean =>
  allKeys(campaign).every((other) => compareKeys(other, key) <= 0)

/**
 * The places of matches with these dates, which are in order. Each goes after the last match that is
 * no later, and after the changes by hand that followed that one. `movingId` is left out of the history.
 */
export function keysForDates(campaign: Campaign, dates: string[], movingId?: string): HistoryKey[] {
  const matches = placedMatches(campaign, movingId).filter(({ removed }) => !removed)
  const times = matches.map(({ startedAt }) => millisecondsOf(startedAt))
  const keys = allKeys(campaign, movingId)
  let last: HistoryKey = []
  return dates.map((date) => {
    const time = millisecondsOf(date)
    const next = matches[times.findLastIndex((other) => other <= time) + 1]?.historyKey
    const earlier = keys.findLast((key) => !next || compareKeys(key, next) < 0) ?? []
    last = keyBetween(compareKeys(last, earlier) > 0 ? last : earlier, next, date)
    return last
  })
}

/** The place of a match with this date. `movingId` is its id, if it already has a place. */
export const keyForDate = (campaign: Campaign, date: string, movingId?: string): HistoryKey =>
  keysForDates(campaign, [date], movingId)[0] as HistoryKey

/** The ids of the teams or Survivors in a match. */
function entrantsIn(campaign: Campaign, stored: StoredMatch): string[] {
  const cast = stored.state === null ? [] : (gameOf(campaign).ledger?.cast(stored.state) ?? [])
  const sides = sidesOf(campaign, readMatch(campaign, stored))
  return [...sides.flatMap(({ entrantId }) => entrantId ?? []), ...cast.flat().map(({ id }) => id)]
}

/** The last match of a team or Survivor before a place in the history, even if it is struck out. */
export const matchBefore = (campaign: Campaign, key: HistoryKey, entrantId: string) =>
  placedMatches(campaign).findLast(
    (match) =>
      !match.removed &&
      compareKeys(match.historyKey, key) < 0 &&
      entrantsIn(campaign, match).includes(entrantId),
  )

/** The indexes of the entries for which this was the last match of their team or Survivor. */
function entriesFollowing(campaign: Campaign, matchId: string): number[] {
  const { ledger } = gameOf(campaign)
  return campaign.entries
    .map((line, index) => ({ ...line, index }))
    .filter(
      ({ historyKey, entry }) =>
        matchBefore(campaign, historyKey, ledger?.entrantOf(entry) ?? '')?.id === matchId,
    )
    .sort((a, b) => compareKeys(a.historyKey, b.historyKey))
    .map(({ index }) => index)
}

/** Gives a finished match a new date and place. The changes by hand that followed it stay after it. */
export function moveInHistory(campaign: Campaign, match: StoredMatch, date: string): void {
  const before = beforeChange(campaign)
  let key = keyForDate(before, date, match.id)
  const next = allKeys(before, match.id).find((other) => compareKeys(other, key) > 0)
  match.startedAt = date
  match.historyKey = key
  for (const index of entriesFollowing(before, match.id)) {
    const line = campaign.entries[index]
    if (!line || compareKeys(line.historyKey, key) > 0) continue
    key = keyBetween(key, next, date)
    line.historyKey = key
  }
}
