import { z } from 'zod'
import { Id, Name, Notes } from '../../../core/fields'
import type { Source } from '../../../core/source'
import { CharacterId, CHARACTERS } from './characters'
import { MAX_EFFECTS, OwnEffect } from './effect'
import { Cube } from './weapons'

export const Ability = z.strictObject({ id: Id, character: CharacterId, name: Name, text: Notes })
export type Ability = z.infer<typeof Ability>

/** Which of a character's two own weapons a card is. It is stored as `slot`. */
export const OwnWeaponIndex = z.literal([0, 1])
export type OwnWeaponIndex = z.infer<typeof OwnWeaponIndex>

export const OwnWeapon = Ability.extend({
  slot: OwnWeaponIndex,
  reload: z.array(Cube).min(1).max(2),
  effects: z.array(OwnEffect).max(MAX_EFFECTS),
})
export type OwnWeapon = z.infer<typeof OwnWeapon>

export const VENOM =
  'His weapons can poison a target. At the end of each of his turns, every poisoned character takes 1 damage from him.'

/** Our sources give only Sprog's ability, and the name of one of his weapons. */
const KNOWN_ABILITIES: Partial<Record<CharacterId, Pick<Ability, 'name' | 'text'>>> = {
  sprog: { name: 'Venom', text: VENOM },
}
const KNOWN_WEAPON_NAMES: Partial<Record<CharacterId, string[]>> = { sprog: ['Putrifier'] }

export const standInAbility = (character: CharacterId): Ability => ({
  id: `stand-in-${character}`,
  character,
  name: KNOWN_ABILITIES[character]?.name ?? `${CHARACTERS[character].name}’s ability`,
  text: KNOWN_ABILITIES[character]?.text ?? '',
})

export const standInWeapon = (character: CharacterId, slot: OwnWeaponIndex): OwnWeapon => ({
  id: `stand-in-${character}-${slot}`,
  character,
  slot,
  name:
    KNOWN_WEAPON_NAMES[character]?.[slot] ??
    `${CHARACTERS[character].name}’s ${slot ? 'second' : 'first'} weapon`,
  reload: ['red'],
  effects: [],
  text: '',
})

export const isStandIn = (card: Ability): boolean => card.id.startsWith('stand-in-')

/** Null for a card that the user typed in. Of the stand-ins, only Venom's text is known. */
export const sourceOf = (card: Ability): Source | null =>
  isStandIn(card) ? (card.text ? 'reported' : 'house') : null

/** The name on the real card. Undefined where a stand-in has only a name that we made up. */
export function printedName(card: Ability | OwnWeapon): string | undefined {
  if (!isStandIn(card)) return card.name
  return 'slot' in card
    ? KNOWN_WEAPON_NAMES[card.character]?.[card.slot]
    : KNOWN_ABILITIES[card.character]?.name
}

/** A stand-in, ready to be typed over as the user's own card. */
export const toTypeIn = (standIn: Ability | OwnWeapon, id: string): Ability | OwnWeapon => ({
  ...standIn,
  id,
  name: printedName(standIn) ?? '',
})
