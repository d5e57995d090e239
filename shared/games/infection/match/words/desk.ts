import { byId } from '../../../../core/by-id'
import { describeSpecial } from '../../data/stage'
import { stageOf } from '../lookups'
import type { Journey } from '../state'

/** The Specials that are still standing in the Fight or, on the road, those that the stage plans. */
function specialsOf(state: Journey) {
  const planned = stageOf(state).specials
  const specials = state.fight ? state.fight.specials.filter(({ tokens }) => tokens) : planned
  return specials.map(({ id, name, notes = byId(planned, id)?.notes, ...rest }) => ({
    id,
    name,
    about: [notes, `(${describeSpecial(rest)})`].filter(Boolean).join(' '),
  }))
}

/** All that the Infected player keeps in view. It is private, so no shared surface may call this. */
export const deskOf = (state: Journey) => ({
  notes: stageOf(state).notes,
  specials: specialsOf(state),
  jots: state.jots.toReversed(),
})
