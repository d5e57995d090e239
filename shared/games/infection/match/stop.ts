import type { Outcome } from '../../../core/outcome'
import { closeFight } from './rules/fight/fights'
import { endJourney } from './rules/road/travel'
import type { Journey } from './state'

export function stop(state: Journey): Outcome {
  if (state.fight) closeFight(state, state.fight, 'the journey ended')
  return endJourney(state)
}
