import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import type { StatName } from '../../../data/rolls'
import { MAX_GROWN_STAT } from '../../../roster/sheet'
import type { CommandOf, Context } from '../../commands'
import { living, survivorOf } from '../../lookups'
import type { Journey } from '../../state'

function hasMostKills(state: Journey, who: string): boolean {
  const { kills } = survivorOf(state, who)
  return living(state).every((other) => other.kills <= kills)
}

export function whyNotGrow(state: Journey, who: string, stat: StatName): Objection {
  const survivor = survivorOf(state, who)
  const [other, third] = state.growth.filter((one) => one.who !== who)
  if (!state.ending) return impossible('Survivors grow at the end of a journey.')
  if (third) return impossible('Two Survivors have grown already.')
  if (survivor[stat] >= MAX_GROWN_STAT)
    return impossible(`A stat grows to ${MAX_GROWN_STAT} at most.`)
  const isKillerOwed =
    other &&
    !living(state).some(({ id }) => [who, other.who].includes(id) && hasMostKills(state, id))
  return isKillerOwed
    ? refuse('Growth (house)', 'One of the two is the living Survivor with most kills.')
    : null
}

/** Growth: the living Survivor with most kills, and one other, each raise FA or NFA by 1. */
export function grow(state: Journey, { who, stat }: CommandOf<'grow'>, context: Context): Outcome {
  const chosen = state.growth.find((one) => one.who === who)?.stat ?? null
  if (chosen === stat) return stale()
  const refusal = upheld(context, stat && whyNotGrow(state, who, stat))
  if (refusal) return refusal
  const others = state.growth.filter((one) => one.who !== who)
  state.growth = stat ? [...others, { who, stat }] : others
  const { label } = survivorOf(state, who)
  return done(stat ? `${label} grows: +1 ${stat.toUpperCase()}` : `${label} does not grow`)
}
