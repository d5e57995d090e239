import { z } from 'zod'
import type { CollectionKind } from '../../core/collection-kind'
import { Id, Name, Notes } from '../../core/fields'
import type { Source } from '../../core/source'
import { CharacterId, CHARACTERS } from './characters'
import { Cube, describeCubes } from './weapons'

export const Ability = z.strictObject({ id: Id, character: CharacterId, name: Name, text: Notes })
export type Ability = z.infer<typeof Ability>

/** Which of a character's two own weapons. */
export const Slot = z.literal([0, 1])
export type Slot = z.infer<typeof Slot>

export const OwnWeapon = Ability.extend({ slot: Slot, reload: z.array(Cube).min(1).max(2) })
export type OwnWeapon = z.infer<typeof OwnWeapon>

export const VENOM =
  'His weapons can poison a target. At the end of each of his turns, every poisoned character takes 1 damage from him.'

const standInAbility = (character: CharacterId): Ability => ({
  id: `stand-in-${character}`,
  character,
  name: character === 'sprog' ? 'Venom' : `${CHARACTERS[character].name}’s ability`,
  text: character === 'sprog' ? VENOM : '',
})

const standInWeapon = (character: CharacterId, slot: Slot): OwnWeapon => ({
  id: `stand-in-${character}-${slot}`,
  character,
  slot,
  name:
    character === 'sprog' && slot === 0
      ? 'Putrifier'
      : `${CHARACTERS[character].name}’s ${slot ? 'second' : 'first'} weapon`,
  reload: ['red'],
  text: '',
})

export const isStandIn = (card: Ability): boolean => card.id.startsWith('stand-in-')

/** Null for a card that the user typed in. Of the stand-ins, only Venom's text is known. */
export const sourceOf = (card: Ability): Source | null =>
  isStandIn(card) ? (card.text ? 'reported' : 'house') : null

const cardBasics = {
  builtInMark: (card: Ability) => (card.text ? 'reported' : 'house stand-in'),
  title: (card: Ability) => card.name,
  duplicate: <Card extends Ability>(card: Card, id: string) => ({ ...card, id }),
}

const UNKNOWN = 'Not known: type it in from your card.'

export const ABILITIES: CollectionKind<Ability> = {
  ...cardBasics,
  id: 'adrenaline-ability',
  name: 'ability',
  plural: 'abilities',
  schema: Ability,
  builtIn: CharacterId.options.map(standInAbility),
  summary: (card) => `${CHARACTERS[card.character].name} · ${card.text || UNKNOWN}`,
  blank: (id) => ({ id, character: 'destructor', name: '', text: '' }),
}

export const OWN_WEAPONS: CollectionKind<OwnWeapon> = {
  ...cardBasics,
  id: 'adrenaline-own-weapon',
  name: 'own weapon',
  plural: 'own weapons',
  schema: OwnWeapon,
  builtIn: CharacterId.options.flatMap((id) => [standInWeapon(id, 0), standInWeapon(id, 1)]),
  summary: (card) =>
    `${CHARACTERS[card.character].name}’s ${card.slot ? 'second' : 'first'} · reload ${describeCubes(card.reload)} · ${card.text || UNKNOWN}`,
  blank: (id) => ({ id, character: 'destructor', slot: 0, name: '', reload: ['red'], text: '' }),
}

/** The first of `typed` that is this character's, else the stand-in. */
export const abilityOf = (character: CharacterId, typed: readonly Ability[]): Ability =>
  typed.find((card) => card.character === character) ?? standInAbility(character)

export const ownWeaponOf = (character: CharacterId, slot: Slot, typed: readonly OwnWeapon[]) =>
  typed.find((card) => card.character === character && card.slot === slot) ??
  standInWeapon(character, slot)
