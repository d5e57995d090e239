import { mainWeapon } from '../../roster/sheet'
import { healthWord, type Rulings } from '../../rulings'
import { standing, survivorOf } from '../lookups'
import {
  hitToSpare,
  whyNotPay,
  whyNotShield,
  whyNotSpendSlot,
  whyNotTell,
} from '../rules/fight/revelations'
import { isOneFromDeath } from '../rules/health'
import type { InFight } from '../state'
import { offerIn } from './offer-in'

/** A Survivor leaves the Fight on their own slot. The step fills in the secret and its cost. */
export function revelationOffer(state: InFight, who: string) {
  const survivor = survivorOf(state, who)
  const telling = { secretId: 'unwritten', text: '', cost: 'isolated' } as const
  const command = { type: 'reveal', who, telling } as const
  const costs = [
    { value: 'isolated', label: 'Become isolated' },
    { value: 'weapon', label: `Lose ${mainWeapon(survivor)?.card.name}` },
  ] as const
  return {
    ...offerIn(state, 'Tell it and leave', command, whyNotSpendSlot(survivor)),
    secrets: survivor.secrets.filter(({ id }) => !whyNotTell(survivor, id)),
    costs: costs.filter(({ value }) => !whyNotPay(survivor, value)),
  }
}
export type RevelationOffer = ReturnType<typeof revelationOffer>

/** The first in the Fight who has a slot to spend, on themselves or on a companion. */
export const firstTeller = (state: InFight): string | undefined =>
  standing(state).find(({ id }) => !whyNotSpendSlot(survivorOf(state, id)))?.id

/** Each companion's offer to take a hit for `to`. The slot is refused unless a telling is filled in. */
export const shieldOffers = (state: InFight, to: string, rulings: Rulings) =>
  standing(state)
    .filter(({ id }) => id !== to)
    .map(({ id }) => {
      const giver = survivorOf(state, id)
      const { label, hits, slots } = giver
      const objection = whyNotShield(state, giver)
      const hindrance = objection ? ` (${slots ? 'Incapacitated' : 'no slot'})` : ''
      const command = { type: 'shield', who: id, to, telling: null } as const
      const isFatal = isOneFromDeath(giver, rulings)
      const wound = `from ${healthWord(hits, rulings)} to ${healthWord(hits + 1, rulings)}`
      const cost = isFatal ? `This hit kills ${label}.` : `${label} goes ${wound}.`
      const taker = survivorOf(state, to)
      const relief = hitToSpare(state, to, rulings)?.hasLanded
        ? ` ${taker.label} goes back to ${healthWord(taker.hits - 1, rulings)}.`
        : ''
      return {
        ...offerIn(state, `${label} takes a hit${hindrance}`, command, objection),
        id,
        isFatal,
        warning: cost + relief,
        prompt: `${label}, tell us how you step in, and order ${taker.label} out.`,
      }
    })
