import { byId } from '../../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { describeModifier, type StatName } from '../../../data/rolls'
import { RANGE_NAMES, type Range } from '../../../data/weapons'
import type { Context, UseBy } from '../../commands'
import { fighterOf, nameOf, standing, survivorOf } from '../../lookups'
import type { InFight } from '../../state'
import { giveFirstAid, giveItem, whyNotGiveFirstAid } from '../kit'
import { impose } from './results'

type CompanionUse = UseBy<'first-aid' | 'free' | 'hand-over' | 'help'>

/** A companion must be at `range`, where the Survivor stands after any move, except to get a +1. */
export function whyNotReach(
  state: InFight,
  { type, who, to }: CompanionUse,
  range: Range,
): Objection {
  if (who === to) return refuse('NFA', 'That is done for another Survivor.')
  const theirs = fighterOf(state.fight, to).range
  if (type === 'help' || theirs === range) return null
  return refuse('NFA', `${nameOf(state, to)} is at ${RANGE_NAMES[theirs]}. Move there first.`)
}

/** A +1 would be wasted on a companion whose coming go has been rolled with the other stat. */
export function whyNotHelp(state: InFight, to: string, stat: StatName): Objection {
  const go = byId(state.fight.goes, to)
  if (!go?.stat || go.taken || go.stat === stat) return null
  return refuse(
    'NFA',
    `${nameOf(state, to)} has just rolled ${go.stat.toUpperCase()}, so +1 ${stat.toUpperCase()} would be wasted.`,
  )
}

/** An NFA success may treat, free, hand something to or help a companion. */
export function useOnCompanion(state: InFight, use: CompanionUse, context: Context): Outcome {
  const { fight } = state
  const companion = byId(standing(state), use.to)
  if (!companion) return impossible('That Survivor is not in the Fight.')
  const actor = survivorOf(state, use.who)
  const other = survivorOf(state, use.to)
  const refusal = upheld(
    context,
    whyNotReach(state, use, fighterOf(fight, use.who).range),
    use.type === 'first-aid' && whyNotGiveFirstAid(actor, other),
    use.type === 'help' && whyNotHelp(state, use.to, use.stat),
  )
  if (refusal) return refusal
  switch (use.type) {
    case 'first-aid':
      return done(giveFirstAid(state, actor, other, context.rulings))
    case 'free':
      if (!companion.heldBy) return impossible(`${other.label} is not Incapacitated.`)
      companion.heldBy = null
      return done(`frees ${other.label}`)
    case 'hand-over':
      return giveItem(actor, other, use.itemId)
    case 'help': {
      const modifier = { amount: 1, stat: use.stat, on: use.on, label: actor.label } as const
      impose(fight, use.to, modifier)
      return done(`gives ${other.label} ${describeModifier(modifier)} for their next go`)
    }
  }
}
