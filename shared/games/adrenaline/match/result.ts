import { placeByScore, type Placing, type Result } from '../../../core/result'
import { explainSum } from '../../../core/source'
import type { Rulings } from '../rulings'
import { nameOf, ofSeat } from './lookups'
import { finalPlaces } from './rules/scoring'
import type { Arena } from './state'

export function result(state: Arena, rulings: Rulings): Result {
  const places = finalPlaces(state, rulings)
  const isShared = places.filter(({ place }) => place === 1).length > 1
  return {
    sides: places.map(({ seat, sum, place, isTieBroken }) => ({
      playerId: ofSeat(state.fighters, seat).playerId,
      label: nameOf(state, seat),
      entrantId: ofSeat(state.fighters, seat).character,
      score: sum.total,
      place,
      verdict: place > 1 ? 'loss' : isShared ? 'draw' : 'win',
      detail: explainSum(sum) + (isTieBroken ? '; the track broke the tie' : ''),
    })),
  }
}

/** In scoring only: boards that had damage as the frenzy began, and whose tokens are not yet entered. */
export function unreadBoards(state: Arena): number[] {
  const { boards, frenzyFrom } = state.table
  if (state.tracking === 'hits' || frenzyFrom === null) return []
  return boards.flatMap(({ flipped, damage }, seat) => (flipped || damage.length ? [] : [seat]))
}

export function unfinished(state: Arena): string | null {
  if (!state.table.isOver) return 'The match goes on until final scoring.'
  const [unread] = unreadBoards(state)
  if (unread === undefined) return null
  return `${nameOf(state, unread)}’s board had damage at the frenzy. Enter its tokens first.`
}

/** A typed-in result has no killshot track to break a tie. */
export const judge = placeByScore

/** House rule: each place earns its league points. */
export function points({ place }: Placing, rulings: Rulings, table: Placing[]): number {
  if (rulings['league-scoring'] === 'places') return rulings['league-points'][place - 1] ?? 0
  return 1 + table.filter((other) => other.place > place).length
}
