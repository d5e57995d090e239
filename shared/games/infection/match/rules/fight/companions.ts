import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { RANGE_NAMES, type Range } from '../../../data/weapons'
import type { Deed } from '../../commands'
import type { Context } from '../../context'
import { giveFirstAid, giveItem, whyNotGiveFirstAid } from '../kit'
import { byId, fighterOf, nameOf, standing, survivorOf } from '../../lookups'
import { describeModifier, type StatName } from '../checks'
import type { InFight } from '../../state'
import { impose } from './results'

type Favour = Deed<'first-aid' | 'free' | 'hand-over' | 'help'>

/** `range` is where the Survivor stands after any move. Only a +1 carries to another range. */
export function whyNotReach(state: InFight, { type, who, to }: Favour, range: Range): Objection {
  if (who === to) return refuse('NFA', 'That is done for another Survivor.')
  const theirs = fighterOf(state.fight, to).range
  if (type === 'help' || theirs === range) return null
  return refuse('NFA', `${nameOf(state, to)} is at ${RANGE_NAMES[theirs]}. Move there first.`)
}

/** A +1 is for the next go, so it must be for the stat that a go still to come has rolled. */
export function whyNotHelp(state: InFight, to: string, stat: StatName): Objection {
  const go = byId(state.fight.goes, to)
  if (!go?.stat || go.taken || go.stat === stat) return null
  return refuse(
    'NFA',
    `${nameOf(state, to)} has just rolled ${go.stat.toUpperCase()}, so +1 ${stat.toUpperCase()} would be wasted.`,
  )
}

/** An NFA success may treat, free, hand something to or help a companion. */
export function useOnCompanion(state: InFight, deed: Favour, context: Context): Outcome {
  const { fight } = state
  const companion = byId(standing(state), deed.to)
  if (!companion) return impossible('That Survivor is not in the Fight.')
  const actor = survivorOf(state, deed.who)
  const other = survivorOf(state, deed.to)
  const refusal = upheld(
    context,
    whyNotReach(state, deed, fighterOf(fight, deed.who).range),
    deed.type === 'first-aid' && whyNotGiveFirstAid(actor, other),
    deed.type === 'help' && whyNotHelp(state, deed.to, deed.stat),
  )
  if (refusal) return refusal
  switch (deed.type) {
    case 'first-aid':
      return done(giveFirstAid(state, actor, other, context.rulings))
    case 'free':
      if (!companion.heldBy) return impossible(`${other.label} is not Incapacitated.`)
      companion.heldBy = null
      return done(`frees ${other.label}`)
    case 'hand-over':
      return giveItem(actor, other, deed.itemId)
    case 'help': {
      const modifier = { amount: 1, stat: deed.stat, on: deed.on, label: actor.label } as const
      impose(fight, deed.to, modifier)
      return done(`gives ${other.label} ${describeModifier(modifier)} for their next go`)
    }
  }
}
