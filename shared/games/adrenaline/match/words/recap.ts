import { listed } from '../../../../core/words'
import { nameOf } from '../lookups'
import { scoreBoard, type Award } from '../rules/scoring'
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

export function describeEnding(state: Arena, { seat, venomHits, kills, next }: TurnEnding): string {
  const lines = [`${nameOf(state, seat)}’s turn ends`]
  if (venomHits.length) lines.push(`Venom hits ${listed(venomHits)}`)
  for (const kill of kills) {
    lines.push(
      `Points for killing ${nameOf(state, kill.victim)}: ${describeAwards(state, scoreBoard(kill))}`,
    )
  }
  if (next !== 'turn') lines.push(next === 'frenzy' ? FRENZY_BEGINS : 'On to final scoring')
  return lines.join('. ')
}
