import { byId } from '../../../../core/by-id'
import { done, impossible, stale, type Objection, type Outcome } from '../../../../core/outcome'
import type { CommandOf } from '../commands'
import { momentOf, remember, survivorOf } from '../lookups'
import type { Journey, Survivor } from '../state'

/**
 * An achieved Goal earns a re-roll, and an abandoned one a Revelation. The log omits the Goal's
 * text, which is private.
 */
export function closeGoal(state: Journey, command: CommandOf<'close-goal'>): Outcome {
  const survivor = survivorOf(state, command.who)
  const goal = byId(survivor.goals, command.goalId)
  if (goal?.status !== 'open') return stale()
  goal.status = command.status
  const isAchieved = command.status === 'achieved'
  survivor[isAchieved ? 'rerolls' : 'slots'] += 1
  if (isAchieved) remember(state, { type: 'goal', who: survivor.id })
  const action = isAchieved
    ? 'achieves a Personal Goal and earns a re-roll'
    : 'abandons a Personal Goal and gains a Revelation'
  const text = `${survivor.label} ${action}`
  return done(text, { type: 'moment', when: momentOf(state), text })
}

export function whyNotShare({ goals, brought }: Survivor, goalId: string): Objection {
  const goal = byId(goals, goalId)
  if (goal?.status !== 'achieved' || brought?.closed.includes(goalId)) {
    return impossible('Only a Goal that was achieved on this journey can be made public.')
  }
  return goal.isPublic ? stale() : null
}

/** The Goal's text joins the story. It stays out of the log, where it would outlast an undo. */
export function shareGoal(state: Journey, { who, goalId }: CommandOf<'share-goal'>): Outcome {
  const survivor = survivorOf(state, who)
  const goal = byId(survivor.goals, goalId)
  const refusal = whyNotShare(survivor, goalId)
  if (refusal || !goal) return refusal ?? stale()
  goal.isPublic = true
  const item = state.evenings
    .flat()
    .findLast((one) => one.type === 'goal' && one.who === who && !one.goalId)
  if (item?.type === 'goal') item.goalId = goalId
  else remember(state, { type: 'goal', who, goalId })
  return done(`${survivor.label} tells everyone the Goal that they achieved`)
}
