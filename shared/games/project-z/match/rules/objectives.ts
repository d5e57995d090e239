import { done, impossible, stale, type Objection, type Outcome } from '../../../../core/outcome'
import { objectiveLine } from '../../scenarios/scenario'
import type { CommandOf } from '../commands'
import { sideOf } from '../lookups'
import type { Fight } from '../state'

export const toggled = (achieved: number[] | undefined, id: number, isAchieved: boolean) => {
  const others = (achieved ?? []).filter((other) => other !== id)
  return isAchieved ? [...others, id].sort((a, b) => a - b) : others
}

export function whyNotMarkObjective(fight: Fight, command: CommandOf<'objective'>): Objection {
  const { side, objective, isAchieved } = command
  if (!fight.scenario.objectives?.[objective]) return impossible('There is no such objective.')
  return !!sideOf(fight, side).objectives?.includes(objective) === isAchieved ? stale() : null
}

/** The players say who has achieved an objective. It can be lost again, as a held place may be. */
export function markObjective(fight: Fight, command: CommandOf<'objective'>): Outcome {
  const refusal = whyNotMarkObjective(fight, command)
  if (refusal) return refusal
  const side = sideOf(fight, command.side)
  side.objectives = toggled(side.objectives, command.objective, command.isAchieved)
  const objective = objectiveLine(fight.scenario.objectives![command.objective]!)
  return done(
    `${side.name} ${command.isAchieved ? 'achieves' : 'loses'} an objective: ${objective}`,
  )
}
