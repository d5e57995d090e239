import { likenessOf, type Likeness } from '../../roster/likeness'
import { countInPlay, profilesOf } from '../lookups'
import { isEscalating } from '../rules/phases'
import type { Fight } from '../state'
import { slayerOf, type Slayer } from './story'

export interface Slain extends Slayer {
  who: Likeness
  /** How many of its team are still in play. */
  left: number
}

export type FightMoment = { type: 'slain'; turn: number; slain: Slain[] } | { type: 'escalation' }

/** Nothing at the count-up is a moment, since a paper game's deaths are typed in there. */
export function moments(before: Fight, after: Fight): FightMoment[] {
  if (after.phase === 'count-up') return []
  if (isEscalating(after) && !isEscalating(before)) return [{ type: 'escalation' }]
  const slain = profilesOf(after)
    .filter(
      ({ id, fighter }) => fighter.health === 'slain' && before.fighters[id]?.health !== 'slain',
    )
    .map((one) => ({
      who: likenessOf(one),
      ...slayerOf(after, one),
      left: countInPlay(after, one.fighter.side),
    }))
  return slain.length ? [{ type: 'slain', turn: after.turn, slain }] : []
}
