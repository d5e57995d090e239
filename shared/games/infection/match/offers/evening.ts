import { stale } from '../../../../core/outcome'
import { StatName } from '../../data/rolls'
import { hasGrowth, type Rulings } from '../../rulings'
import { living } from '../lookups'
import { whyNotLeave } from '../rules/evenings'
import { whyNotGrow } from '../rules/road/growth'
import type { Journey } from '../state'
import { offerIn } from './offer-in'

/** Ends tonight or, between evenings, begins the next. */
export function eveningOffer(state: Journey) {
  const evening = state.evenings.length
  return state.isAdjourned
    ? offerIn(state, `Begin evening ${evening + 1}`, {
        type: 'begin-evening',
        evening: evening + 1,
      })
    : offerIn(state, 'End tonight', { type: 'end-evening', evening })
}

/** For each living Survivor, the offer that turns them from here to away, or back. */
export const attendanceOffers = (state: Journey) =>
  living(state).map(({ id: who, label, player, absent }) => {
    const objection = !absent && whyNotLeave(state, who)
    return { ...offerIn(state, label, { type: 'attend', who, isHere: absent }, objection), player }
  })

/** What each living Survivor may raise at the journey's end. Growth is a ruling of the campaign's. */
export const growthOffers = (state: Journey, campaignRulings: Rulings) =>
  (hasGrowth(campaignRulings) ? living(state) : []).map(({ id: who, label }) => {
    const chosen = state.growth.find((one) => one.who === who)?.stat ?? null
    const offers = [null, ...StatName.options].map((stat) =>
      offerIn(
        state,
        stat ? `+1 ${stat.toUpperCase()}` : 'No growth',
        { type: 'grow', who, stat },
        stat === chosen && stale(),
        stat && whyNotGrow(state, who, stat),
      ),
    )
    return { who, label, chosen, offers }
  })
