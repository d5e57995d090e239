import { done, impossible, stale, type Objection, type Outcome } from '../../../../../core/outcome'
import { MAX_STAGES } from '../../../data/stage'
import { assignChanged } from '../../../roster/assign-changed'
import type { CommandOf } from '../../commands'
import type { Journey } from '../../state'
import { isLastStage } from './travel'

/** The first stage that the group has not yet set out on. */
const firstUnstarted = (state: Journey): number => state.stage + (state.resting ? 0 : 1)

/** A new stage goes before the last. If the group is on that one, it now heads for the new place. */
export const newStageIndex = (state: Journey): number => state.stages.length - 1

export function whyNotAddStage(state: Journey, index: number): Objection {
  if (index < Math.min(firstUnstarted(state), newStageIndex(state))) {
    return impossible('A new stage must lie ahead of the group.')
  }
  return state.stages.length < MAX_STAGES
    ? null
    : impossible(`A route has ${MAX_STAGES} stages at most.`)
}

/**
 * Changes any stage, or adds one ahead. The log omits its notes and Specials, which are private.
 */
export function saveStage(state: Journey, { stage, index }: CommandOf<'save-stage'>): Outcome {
  const existing = state.stages.findIndex(({ id }) => id === stage.id)
  const planned = state.stages[existing]
  if (planned) {
    assignChanged(planned, stage)
    return done(`The plan for stage ${existing + 1} is changed`)
  }
  const refusal = whyNotAddStage(state, index)
  if (refusal) return refusal
  state.stages.splice(index, 0, stage)
  return done(`A stage to ${stage.name} is added`)
}

export function whyNotRemoveStage(state: Journey, index: number): Objection {
  const isOnlyOneLeft = index === state.stage && isLastStage(state)
  if (index >= firstUnstarted(state) && !isOnlyOneLeft) return null
  return impossible('Only a stage ahead can go, and one must be left to travel.')
}

/** A stage ahead can be taken off the route. */
export function removeStage(state: Journey, { stageId }: CommandOf<'remove-stage'>): Outcome {
  const index = state.stages.findIndex(({ id }) => id === stageId)
  if (index < 0) return stale()
  const refusal = whyNotRemoveStage(state, index)
  if (refusal) return refusal
  state.stages.splice(index, 1)
  return done(`Stage ${index + 1} is taken off the route`)
}
