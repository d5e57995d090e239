import { z } from 'zod'
import type { CollectionKind } from '../../core/collection-kind'
import { Ability, OwnWeapon, standInAbility, standInWeapon } from './data/cards'
import { CharacterId, CHARACTERS } from './data/characters'
import { ownEffects } from './data/effect'
import { EFFECTS } from './data/effects'
import { describeWeapon } from './data/weapon-words'
import { WeaponId, WEAPONS } from './data/weapons'

const cardBasics = {
  builtInMark: (card: Ability) => (card.text ? 'reported' : 'not typed in'),
  title: (card: Ability) => card.name,
  duplicate: <Card extends Ability>(card: Card, id: string) => ({ ...card, id }),
}

const UNKNOWN = 'Not known: type it in from your card.'

export const ABILITY_KIND: CollectionKind<Ability> = {
  ...cardBasics,
  id: 'adrenaline-ability',
  name: 'ability',
  plural: 'abilities',
  schema: Ability,
  builtIn: CharacterId.options.map(standInAbility),
  summary: (card) => `${CHARACTERS[card.character].name} · ${card.text || UNKNOWN}`,
  blank: (id) => ({ id, character: 'destructor', name: '', text: '' }),
}

export const OWN_WEAPON_KIND: CollectionKind<OwnWeapon> = {
  ...cardBasics,
  id: 'adrenaline-own-weapon',
  name: 'own weapon',
  plural: 'own weapons',
  schema: OwnWeapon,
  builtIn: CharacterId.options.flatMap((id) => [standInWeapon(id, 0), standInWeapon(id, 1)]),
  summary: (card) =>
    `${CHARACTERS[card.character].name}’s ${card.slot ? 'second' : 'first'} · ${describeWeapon(card.reload, ownEffects(card.effects))} ${card.text || (card.effects.length ? '' : UNKNOWN)}`,
  blank: (id) => ({
    id,
    character: 'destructor',
    slot: 0,
    name: '',
    reload: ['red'],
    effects: [],
    text: '',
  }),
}

/** The base game's weapons, to look up. None can be added. */
const WEAPON_KIND: CollectionKind<{ id: WeaponId }> = {
  id: 'adrenaline-weapon',
  name: 'weapon',
  plural: 'weapons',
  schema: z.strictObject({ id: WeaponId }),
  builtIn: WeaponId.options.map((id) => ({ id })),
  builtInMark: () => 'reported',
  title: ({ id }) => WEAPONS[id].name,
  summary: ({ id }) => describeWeapon(WEAPONS[id].reload, EFFECTS[id]),
}

export const COLLECTION = [ABILITY_KIND, OWN_WEAPON_KIND, WEAPON_KIND]
