import { isAllowed, type Offer } from '../../../../core/offer'
import type { CommandOf } from '../commands'
import { survivorOf } from '../lookups'
import { whyNotShare } from '../rules/goals'
import type { Journey } from '../state'
import { offerIn } from './offer-in'

export type GoalOffer = Offer<CommandOf<'close-goal' | 'share-goal'>>

/** What can be done now with each of a Survivor's Goals. */
export function goalOffers(state: Journey, who: string): GoalOffer[] {
  const survivor = survivorOf(state, who)
  return survivor.goals
    .flatMap(({ id: goalId, status }): GoalOffer[] => {
      const close = { type: 'close-goal', who, goalId } as const
      const share = { type: 'share-goal', who, goalId } as const
      return status === 'open'
        ? [
            offerIn(state, 'Achieved', { ...close, status: 'achieved' }),
            offerIn(state, 'Abandon', { ...close, status: 'abandoned' }),
          ]
        : [offerIn(state, 'Make it public', share, whyNotShare(survivor, goalId))]
    })
    .filter(isAllowed)
}
