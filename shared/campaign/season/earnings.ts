import type { Verdict } from '../../core/result'
import { total } from '../../core/total'
import { gameOf } from '../../games/list'
import { rulingsOf, type Campaign, type StoredMatch } from '../campaign'
import type { Earned } from './ranking'
import { hasResult, type RoundView } from './rounds'

/** What one match, bye or walkover brought one player. */
export interface Earning extends Earned {
  playerId: string
  kind: 'match' | 'bye' | 'walkover'
  /** One for each side that the player ran in a match. */
  verdicts: Verdict[]
  /** The other ranked players of the match. */
  rivalIds: string[]
  roundId: string | null
  /** The number of its match or, for a bye or walkover, of the match that it is charted with. */
  matchNumber: number
}

function earnedIn(campaign: Campaign, matches: StoredMatch[]): Earning[] {
  const game = gameOf(campaign)
  const rulings = rulingsOf(campaign)
  return matches.flatMap(({ number, result, roundId }) => {
    const table = result?.sides.filter(({ isUnranked }) => !isUnranked) ?? []
    const ids = [...new Set(table.flatMap(({ playerId }) => playerId ?? []))]
    return ids.map((playerId): Earning => {
      const own = table.filter((side) => side.playerId === playerId)
      return {
        playerId,
        kind: 'match',
        points: total(own, (side) => game.points(side, rulings, table)),
        score: total(own, ({ score }) => score),
        verdicts: own.map(({ verdict }) => verdict),
        rivalIds: ids.filter((id) => id !== playerId),
        roundId,
        matchNumber: number,
      }
    })
  })
}

/** A round's bye and walkovers, whatever the rulings make them worth. */
export function unplayedWins(round: RoundView) {
  if (!hasResult(round)) return []
  const walkovers = round.fixtures.flatMap(({ settlement }) =>
    settlement?.type === 'walkover'
      ? { playerId: settlement.winnerId, kind: 'walkover' as const }
      : [],
  )
  const byes = round.byeId ? [{ playerId: round.byeId, kind: 'bye' as const }] : []
  return [...byes, ...walkovers].map((one) => ({ ...one, roundId: round.id }))
}

/** All that these rounds and matches bring to the standings, in the order of the matches' numbers. */
export function earningsOf(
  campaign: Campaign,
  rounds: readonly RoundView[],
  matches: StoredMatch[],
): Earning[] {
  const rulings = rulingsOf(campaign)
  const points = gameOf(campaign).points({ place: 1, verdict: 'win' }, rulings, [])
  let matchNumber = 0
  const unplayed = rounds.flatMap((round) => {
    matchNumber = round.matches.find(({ result }) => result)?.number ?? matchNumber
    return unplayedWins(round)
      .filter(({ kind }) => rulings[`${kind}-points`] === 'win')
      .map((one) => ({ ...one, points, score: 0, verdicts: [], rivalIds: [], matchNumber }))
  })
  return [...earnedIn(campaign, matches), ...unplayed].sort((a, b) => a.matchNumber - b.matchNumber)
}
