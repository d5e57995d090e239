import { listed, plural } from '../../../../core/words'
import type { Rulings } from '../../rulings'
import { nameOf, seatsOf } from '../lookups'
import { multiKillPoints, scoreBoard, type Award } from '../rules/scoring'
import type { Arena, Killed } from '../state'

/** What happened as a turn ended, for the log and the report. */
export interface TurnEnding {
  turn: number
  seat: number
  /** What Venom did to each poisoned character, in words. */
  venomHits: string[]
  kills: Killed[]
  next: 'turn' | 'frenzy' | 'final-scoring'
}

export const FRENZY_BEGINS = 'The final frenzy begins'

/** "Violet 9 and Sprog 6" */
export const describeAwards = (state: Arena, awards: Award[], named = nameOf): string =>
  listed(awards.map(({ seat, sum }) => `${named(state, seat)} ${sum.total}`))

/** "scores 5 for the third most damage and first blood" */
export const awardText = ({ sum }: Award): string =>
  `scores ${sum.total} for ${listed(sum.terms.map(({ label }) => label))}`

export const describeMultiKills = (state: Arena, kills: Killed[], rulings: Rulings): string[] =>
  seatsOf(state).flatMap((killer) => {
    const points = multiKillPoints(kills, killer, rulings)
    return points ? `Double kill: ${plural(points, 'more point')} for ${nameOf(state, killer)}` : []
  })

/** All the points that one turn's killshots pay. */
export const describeKills = (state: Arena, kills: Killed[], rulings: Rulings): string[] => [
  ...kills.map(
    (kill) =>
      `Points for killing ${nameOf(state, kill.victim)}: ${describeAwards(state, scoreBoard(kill))}`,
  ),
  ...describeMultiKills(state, kills, rulings),
]

export function describeEnding(state: Arena, ending: TurnEnding, rulings: Rulings): string {
  const { seat, venomHits, kills, next } = ending
  const lines = [`${nameOf(state, seat)}’s turn ends`]
  if (venomHits.length) lines.push(`Venom hits ${listed(venomHits)}`)
  lines.push(...describeKills(state, kills, rulings))
  if (next !== 'turn') lines.push(next === 'frenzy' ? FRENZY_BEGINS : 'On to final scoring')
  return lines.join('. ')
}
