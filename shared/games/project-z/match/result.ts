import {
  placeByScore,
  placeRanked,
  type Placing,
  type Result,
  type Side,
} from '../../../core/result'
import { explainSum } from '../../../core/source'
import type { Rulings } from '../rulings'
import { sideOf } from './lookups'
import { isPursuer, scoresOf } from './rules/score'
import type { Fight } from './state'

export const unfinished = ({ phase }: Fight): string | null =>
  phase === 'count-up' ? null : 'Go to the count-up first.'

const wonIf = (won: boolean): Placing => ({ place: won ? 1 : 2, verdict: won ? 'win' : 'loss' })

/** Most VP wins. A team with no rival needs more than 0 to win. */
export const judge = (scores: number[]): Placing[] =>
  scores.length === 1 ? scores.map((score) => wonIf(score > 0)) : placeByScore(scores)

/** In an escape, a score of 0 or less loses. Null where several are above 0, and so compete. */
export const judgeEscape = (scores: number[]): Placing[] | null =>
  scores.filter((score) => score > 0).length > 1 ? null : scores.map((score) => wonIf(score > 0))

/** A Zombie Team is not ranked against looters (house). */
export function result(fight: Fight, rulings: Rulings): Result {
  const sides = scoresOf(fight, rulings).map((sum, id): Side => {
    const { playerId, name, teamId } = sideOf(fight, id)
    return {
      playerId,
      label: name,
      entrantId: teamId,
      score: sum.total,
      detail: explainSum(sum),
      ...wonIf(false),
      ...(isPursuer(fight, id) && { isUnranked: true }),
    }
  })
  return {
    sides: placeRanked(sides, (ranked) => {
      const scores = ranked.map(({ score }) => score)
      return (fight.scenario.scoring === 'escape' && judgeEscape(scores)) || judge(scores)
    }),
  }
}

/** Campaign points (house). */
export function points({ verdict }: Placing, rulings: Rulings): number {
  const [win = 0, draw = 0] = rulings['campaign-points']
  return { win, draw, loss: 0 }[verdict]
}
