import { offer } from '../../../../core/offer'
import { armsText } from '../../data/weapons'
import type { Command, CommandOf } from '../commands'
import { markerName, profilesOf } from '../lookups'
import { whyNotCorrectMarker } from '../rules/corrections'
import { whyNotValueMarker } from '../rules/loot'
import type { Fight } from '../state'
import { checked } from './checked'

export const PLACES = [
  { lies: 'placed', label: 'Unclaimed' },
  { lies: 'dropped', label: 'Dropped' },
  { lies: 'removed', label: 'Not in the game' },
] as const

export const ADD_MARKER = offer<Command>('Add a marker', { type: 'add-marker', value: 1 })

/** Holds the marker's value as it is now, for the screen to replace. */
export function markerValueOffer(fight: Fight, marker: number) {
  const command = { type: 'value-marker', marker, value: fight.loot[marker]?.value ?? 1 } as const
  return checked(fight, whyNotValueMarker, `Value of Loot ${markerName(marker)}`, command)
}

/** Everywhere that a marker may be put by hand: on the table, out of the game, or with a miniature. */
export function markerPlaceOffers(fight: Fight, marker: number) {
  const now = fight.loot[marker]
  const put = (label: string, changes: CommandOf<'correct-marker'>['changes']) =>
    checked(fight, whyNotCorrectMarker, label, { type: 'correct-marker', marker, changes })
  return [
    ...PLACES.map(({ lies, label }) => ({
      ...put(label, { holder: null, lies }),
      isChosen: now?.holder === null && now.lies === lies,
    })),
    ...profilesOf(fight).map(({ id, number, side, fighter, held, card }) => {
      const name = fighter.nickname.trim() || armsText(held) || card.title
      const label = `#${number} ${name}`
      return { ...put(label, { holder: id }), isChosen: now?.holder === id, group: side.name }
    }),
  ]
}
