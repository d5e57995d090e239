import { isAllowed, offer } from '../../../../core/offer'
import { plural } from '../../../../core/words'
import type { SurvivalCard } from '../../data/card'
import type { Rulings } from '../../rulings'
import type { Command } from '../commands'
import { sideOf } from '../lookups'
import {
  mostCardsToTrade,
  whyNotLoseHope,
  whyNotRegainGrit,
  whyNotSpendGrit,
  whyNotUseGrit,
} from '../rules/grit'
import { whyNotUseSurvivalCard } from '../rules/survival'
import type { Fight } from '../state'
import { checked } from './checked'

/** `short` is for a button that stands under the team's Grit, where the rest goes without saying. */
const GRIT_USES = [
  { use: 'other', label: 'Spend 1 Grit', short: 'Spend 1' },
  { use: 're-roll', label: 'Spend 1 Grit on a re-roll', short: 'Re-roll' },
  { use: 'mean', label: 'We Are Mean: spend 1 Grit on hits', short: 'We Are Mean' },
] as const

/** What one team may do with its Grit and its Survival cards. */
export function teamOffers(fight: Fight, side: number, rulings: Rulings) {
  const team = sideOf(fight, side)
  const spends = GRIT_USES.map(({ use, label, short }) => ({
    ...checked(fight, whyNotSpendGrit, label, { type: 'spend-grit', side, use }),
    short,
  }))
  const regain = (label: string, insteadOfCards: boolean) =>
    checked(fight, whyNotRegainGrit, label, { type: 'regain-grit', side, insteadOfCards })
  const inUpkeep = regain('Take 1 Grit in place of cards', true)
  const most = mostCardsToTrade(team, rulings)
  const trades = Array.from({ length: most }, (_, fewer) => {
    const command = { type: 'all-hope-lost', side, cards: most - fewer } as const
    const label = `All Hope Lost!: trade a hand of ${plural(command.cards, 'card')}`
    return offer(label, command, whyNotLoseHope(fight, command, rulings))
  })
  return {
    /** The plain "Spend 1 Grit" comes first. A use that the faction lacks is left out. */
    spends: spends.filter(({ command }) => !whyNotUseGrit(fight, command)),
    regain: isAllowed(inUpkeep) ? inUpkeep : regain('Regain 1 Grit', false),
    trades: trades.filter(isAllowed),
    survival: team.survival.map((held, slot) => {
      const command = { type: 'survival', side, slot, state: 'played' } as const
      return { ...checked(fight, whyNotUseSurvivalCard, `Play ${held.card.title}`, command), held }
    }),
  }
}

export const dealOffer = (side: number, card: SurvivalCard) =>
  offer<Command>('Note a Survival card', { type: 'deal-survival', side, card })
