import { WEAPONS } from '@shared/games/adrenaline/data/weapons'
import type { grabOffers } from '@shared/games/adrenaline/match/offers/hit'

export type GrabOffers = ReturnType<typeof grabOffers>

/** The weapons on offer, by name. */
export const grabList = ({ weapons }: GrabOffers) =>
  weapons
    .map((weapon) => ({ ...weapon, name: WEAPONS[weapon.id].name }))
    .sort((a, b) => a.name.localeCompare(b.name))
