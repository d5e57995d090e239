import { byId } from '../../../../core/by-id'
import { findId, findName, itemsOf, KIT_ITEMS, KIT_NAMES } from '../../roster/items'
import type { Rulings } from '../../rulings'
import { survivorOf, together } from '../lookups'
import { whyNotCarry } from '../rules/kit'
import { whyNotHandleKit, whyNotTakePainkillers } from '../rules/kit-use'
import type { Journey } from '../state'
import { offerIn } from './offer-in'

// Kit offers keep an objection that the table may overrule, such as to a hand-over in a Fight, so
// that there is a button to ask with.

export const painkillersOffer = (state: Journey, who: string, rulings: Rulings) =>
  offerIn(
    state,
    'Take Painkillers',
    { type: 'painkillers', who },
    whyNotTakePainkillers(state, who, { rulings, override: false }),
  )

/** The medicine that a Survivor has room for. Weapons and story items are filled in by the menu. */
export const findOffers = (state: Journey, who: string) =>
  KIT_ITEMS.filter((found) => !whyNotCarry(survivorOf(state, who), found)).map((found) =>
    offerIn(state, KIT_NAMES[found], { type: 'find', who, found }, whyNotHandleKit(state)),
  )

/** Each item of a Survivor's, with each companion who has room for it. */
const takersOf = (state: Journey, owner: string) =>
  itemsOf(survivorOf(state, owner)).flatMap((item) =>
    together(state)
      .filter((taker) => taker.id !== owner && !whyNotCarry(taker, item))
      .map((taker) => ({ itemId: findId(item), name: findName(item), taker })),
  )

/** What a Survivor can do with their kit, or null if they are dead, away or at the journey's end. */
export function kitOffers(state: Journey, who: string, rulings: Rulings) {
  const survivor = survivorOf(state, who)
  if (survivor.death || survivor.absent || state.ending) return null
  const isOutsideFight = state.fight && !byId(state.fight.fighters, who)
  return {
    gifts: takersOf(state, who).map(({ itemId, name, taker }) => {
      const command = { type: 'hand-over', who, to: taker.id, itemId } as const
      return offerIn(state, `${name} to ${taker.label}`, command, whyNotHandleKit(state))
    }),
    losses: itemsOf(survivor).map((item) =>
      offerIn(state, findName(item), { type: 'drop', who, itemId: findId(item) }),
    ),
    others: [
      survivor.painkillers && painkillersOffer(state, who, rulings),
      survivor.isolated && offerIn(state, 'Reunite', { type: 'reunite', who }),
      isOutsideFight && offerIn(state, 'Comes into the Fight', { type: 'enter-fight', who }),
    ].filter((one) => !!one),
  }
}

/** Taking what a dead Survivor carried. */
export function remainsOffers(state: Journey, from: string) {
  if (!survivorOf(state, from).death || state.ending) return []
  return takersOf(state, from).map(({ itemId, name, taker }) => {
    const command = { type: 'take-kit', who: taker.id, from, itemId } as const
    return offerIn(state, `${taker.label} takes ${name}`, command, whyNotHandleKit(state))
  })
}
