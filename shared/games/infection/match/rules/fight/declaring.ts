import { byId } from '../../../../../core/by-id'
import { done, impossible, stale, type Outcome } from '../../../../../core/outcome'
import type { Rulings } from '../../../rulings'
import type { CommandOf, Context } from '../../commands'
import { nameOf, standing, targetName } from '../../lookups'
import type { InFight } from '../../state'
import { comingRound, declarableTargets, declaredFor } from './rounds'
import { stepOf } from './steps'

/** Whether the table is waiting for this Survivor's die, for a Round or (null) for Advantage. */
export function isDieAwaited(state: InFight, who: string, round: number | null, rulings: Rulings) {
  const { type } = stepOf(state, rulings)
  const isNow =
    round === null
      ? type === 'advantage'
      : type === 'declare' && round === comingRound(state) && state.fight.ambush !== 'infected'
  return isNow && !!byId(standing(state), who) && !byId(declaredFor(state.fight, round), who)
}

/** One Survivor declares and rolls ahead of the rest. It counts once the whole table's dice are in. */
export function declare(
  state: InFight,
  command: CommandOf<'declare'>,
  { rulings }: Context,
): Outcome {
  const { round, who, stat, target, die } = command
  if (!isDieAwaited(state, who, round, rulings)) return stale()
  const name = nameOf(state, who)
  if (round !== null && !die) return impossible(`${name} has not rolled.`)
  if (round !== null && !declarableTargets(state, who).some((id) => id === target)) {
    return impossible(`${name} needs a target that is in the Fight.`)
  }
  state.fight.declared = [...declaredFor(state.fight, round), { id: who, round, stat, target, die }]
  if (round === null)
    return done(die ? `${name} rolls ${die} for Advantage` : `${name} does not roll for Advantage`)
  const action = stat === 'fa' ? `FA at ${targetName(state, target)}` : 'NFA'
  return done(`${name} declares ${action}, and rolls ${die}`)
}
