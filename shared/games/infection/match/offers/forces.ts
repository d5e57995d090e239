import { byId } from '../../../../core/by-id'
import { mainFightSize } from '../../director/pace'
import type { Rulings } from '../../rulings'
import { hereTonight, stageOf, together } from '../lookups'
import type { Journey } from '../state'

/** What the stage's plan could still bring into a Fight, and the tokens that suit the difficulty. */
export function forcesOffers(state: Journey, rulings: Rulings) {
  const { fight, pool } = state
  const { specials, equipment } = stageOf(state)
  const group = together(state)
  return {
    tokens: fight ? 0 : Math.max(1, Math.min(pool, Math.round(mainFightSize(state, rulings)))),
    /** Who could be in a new Fight. Those with the group usually are. */
    party: (fight ? [] : hereTonight(state)).map(({ id, isolated }) => ({
      id,
      isUsual: !isolated || !group.length,
    })),
    specials: specials.filter(({ id }) => !byId(fight?.specials ?? [], id)),
    equipment: equipment.filter(({ id }) => !byId(fight?.equipment ?? [], id)),
  }
}
