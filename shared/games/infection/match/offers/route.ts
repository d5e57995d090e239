import type { Stage } from '../../data/stage'
import { newStageIndex, whyNotAddStage, whyNotRemoveStage } from '../rules/road/route'
import type { Journey } from '../state'
import { offerIn } from './offer-in'

/** Adds a stage on the way to the Rescue point. */
export function addStageOffer(state: Journey, stage: Stage) {
  const index = newStageIndex(state)
  const command = { type: 'save-stage', stage, index } as const
  return offerIn(state, 'Add it to the route', command, whyNotAddStage(state, index))
}

export function removeStageOffer(state: Journey, stageId: string) {
  const index = state.stages.findIndex(({ id }) => id === stageId)
  const objection = whyNotRemoveStage(state, index)
  return offerIn(state, 'Remove this stage', { type: 'remove-stage', stageId }, objection)
}
