import type { Random } from '../../../../core/dice'
import { isAllowed } from '../../../../core/offer'
import type { Rulings } from '../../rulings'
import { currentStep, profilesOf, sideOf } from '../lookups'
import { rollInitiative } from '../rules/combat-dice'
import { nextPhase } from '../rules/phases'
import { reloading, whyNotReload } from '../rules/reload'
import { whyNotAdvance, whyNotTakeInitiative } from '../rules/turn'
import { PHASE_NAMES, type Fight } from '../state'
import { checked } from './checked'

function initiativeOffer(fight: Fight, side: number, hits: number[] | null = null) {
  const { name: winner, zone } = sideOf(fight, side)
  const command = { type: 'initiative', turn: fight.turn, side, hits } as const
  const label = `${winner} won the initiative`
  return { ...checked(fight, whyNotTakeInitiative, label, command), winner, zone }
}

/** Rolls every side's dice, and offers the initiative to the winner. */
export function rolledInitiativeOffer(fight: Fight, rulings: Rulings, random: Random) {
  const { order, hits } = rollInitiative(fight.sides.length, rulings, random)
  return initiativeOffer(fight, order[0] ?? 0, hits)
}

function rollOffOffers(fight: Fight) {
  return profilesOf(fight).flatMap((profile) =>
    reloading(profile).map(({ weapon, counters }) => {
      const command = {
        type: 'reload',
        fighter: profile.id,
        weapon: weapon.id,
        by: 'roll',
      } as const
      return { ...checked(fight, whyNotReload, 'Roll one off', command), profile, weapon, counters }
    }),
  )
}

/** What the table as a whole may do now. */
export function turnOffers(fight: Fight) {
  const step = currentStep(fight)
  const leadsTo = nextPhase(fight)
  const nextName = leadsTo === 'initiative' ? `Turn ${fight.turn + 1}` : PHASE_NAMES[leadsTo]
  const skip = (label: string, to: 'upkeep' | 'count-up') =>
    checked(fight, whyNotAdvance, label, { type: 'skip', ...step, to })
  return {
    next: { ...checked(fight, whyNotAdvance, nextName, { type: 'next', ...step }), leadsTo },
    upkeep: skip('Straight to Upkeep', 'upkeep'),
    countUp: skip('Count up', 'count-up'),
    /** One for each side that may take the initiative. If there are several, the players roll. */
    initiative: fight.sides.map((_, side) => initiativeOffer(fight, side)).filter(isAllowed),
    rollOffs: rollOffOffers(fight).filter(isAllowed),
  }
}

export type TurnOffers = ReturnType<typeof turnOffers>
