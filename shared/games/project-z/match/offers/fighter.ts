import { isAllowed, type Offer } from '../../../../core/offer'
import { has } from '../../data/traits'
import type { CommandOf } from '../commands'
import {
  escapeWords,
  isInPlay,
  killerName,
  markerName,
  markersOf,
  profileOf,
  type Profile,
} from '../lookups'
import { possibleKillers, whyNotHarm, whyNotRecover } from '../rules/harm'
import { whyNotPickUp } from '../rules/loot'
import { whyNotEscape, whyNotHaveMove, whyNotMove } from '../rules/movement'
import { reloading, whyNotReload } from '../rules/reload'
import type { Fight } from '../state'
import { checked } from './checked'

export interface FighterOffer extends Offer<
  CommandOf<'harm' | 'recover' | 'escape' | 'move' | 'reload'>
> {
  /** Only a death has this: the name of the side that did it, or empty if there is no rival. */
  killer?: string
}

export type PickUpOffer = Offer<CommandOf<'pick-up'>> & { letter: string }

const MOVES = [
  { how: 'move', label: 'Moves' },
  { how: 'run', label: 'Runs 4″' },
  { how: 'maverick', label: 'Maverick move (1 Grit)' },
] as const

function outcomeOffers(
  fight: Fight,
  { id: fighter, traits, fighter: { side } }: Profile,
): FighterOffer[] {
  const from = fight.phase === 'shooting' ? 'shooting' : 'melee'
  const blow = { type: 'harm', fighter, result: 'shocked', from, by: null } as const
  // Tough ignores a Shock from a shot. The phase on screen may be behind the table, so it is asked.
  const shocks = has(traits, 'Tough')
    ? [
        checked(fight, whyNotHarm, 'Shocked in melee', { ...blow, from: 'melee' }),
        checked(fight, whyNotHarm, 'Shocked by a shot', { ...blow, from: 'shooting' }),
      ]
    : [checked(fight, whyNotHarm, 'Shocked', blow)]
  const killers = possibleKillers(fight, side)
  const deaths = (killers.length ? killers : [null]).map((by) => {
    const killer = killerName(fight, by)
    const label = killer ? `Slain by ${killer}` : 'Slain'
    return { ...checked(fight, whyNotHarm, label, { ...blow, result: 'slain', by }), killer }
  })
  const recover = checked(fight, whyNotRecover, 'Recovers', { type: 'recover', fighter })
  const escape = checked(fight, whyNotEscape, escapeWords(fight) ?? '', { type: 'escape', fighter })
  return [...(isAllowed(recover) ? [recover] : shocks), ...deaths, escape].filter(isAllowed)
}

function pickUpOffers(fight: Fight, fighter: number): PickUpOffer[] {
  if (markersOf(fight, fighter).length) return []
  return fight.loot.flatMap(({ holder, lies }, marker) => {
    if (holder !== null || lies === 'removed') return []
    const letter = markerName(marker)
    const command = { type: 'pick-up', fighter, marker } as const
    return { ...checked(fight, whyNotPickUp, `Pick up Loot ${letter}`, command), letter }
  })
}

function detailOffers(fight: Fight, profile: Profile): FighterOffer[] {
  const fighter = profile.id
  const moves = MOVES.map(({ how, label }) =>
    checked(fight, whyNotMove, label, { type: 'move', fighter, how }),
  ).filter(({ command }) => !whyNotHaveMove(fight, command))
  const reloads = reloading(profile).flatMap(({ weapon }, _, all) => {
    const verb = all.length > 1 ? `Reload ${weapon.name}` : 'Reload'
    const reload = { type: 'reload', fighter, weapon: weapon.id } as const
    return [
      checked(fight, whyNotReload, `${verb}: Grit`, { ...reload, by: 'grit' }),
      checked(fight, whyNotReload, `${verb}: card`, { ...reload, by: 'card' }),
    ]
  })
  return [...moves, ...reloads]
}

/** What may happen to one miniature, the Loot that it may pick up, and its moves and reloads. */
export function fighterOffers(fight: Fight, fighter: number) {
  const profile = profileOf(fight, fighter)
  if (!isInPlay(fight, profile.fighter)) return { outcomes: [], pickUps: [], details: [] }
  return {
    outcomes: outcomeOffers(fight, profile),
    pickUps: pickUpOffers(fight, fighter),
    details: detailOffers(fight, profile),
  }
}
