import { byId } from '../../../../core/by-id'
import { describeModifier, Placement } from '../../data/rolls'
import type { Nudge } from '../commands'
import { hereTonight } from '../lookups'
import { actorsOf } from '../rules/fight/fights'
import { whyNotReroll, whyNotSpendReroll } from '../rules/rerolls'
import { diceOnTable } from '../rules/table-dice'
import { isInFight, type Journey } from '../state'
import { offerIn } from './offer-in'

/** Each die on the table, with an offer for each who could pay. The step fills in the new value. */
export function rerollOffers(state: Journey) {
  if (state.ending || state.isAdjourned) return []
  const payers = [
    { id: null, label: 'Nobody: it was mistyped' },
    ...hereTonight(state)
      .filter((survivor) => !whyNotSpendReroll(survivor))
      .map(({ id, label, rerolls }) => ({ id, label: `${label} (has ${rerolls})` })),
  ]
  return diceOnTable(state).map((die) => ({
    ...die,
    offers: payers.map(({ id, label }) => {
      const command = { type: 'reroll', who: id, die: die.ref, value: die.value } as const
      return offerIn(state, label, command, whyNotReroll(state, die.ref))
    }),
  }))
}

/** Every ±1, with the group's usual placement first. */
export function nudgeOptions(usual: Placement): { value: Nudge; label: string }[] {
  return [...new Set([usual, ...Placement.options])].flatMap((on) =>
    ([1, -1] as const).map((amount) => ({
      value: { amount, on },
      label: describeModifier({ amount, on, stat: null }),
    })),
  )
}

/** Each ±1 that the story may put on someone's next roll. It is empty unless they are in the Fight. */
export function modifierOffers(state: Journey, id: string, usual: Placement) {
  if (!isInFight(state) || state.isAdjourned || !byId(actorsOf(state), id)) return []
  return nudgeOptions(usual).map(({ value, label }) =>
    offerIn(state, label, { type: 'modify', id, nudge: value }),
  )
}
