import { isEqual } from '../../../core/is-equal'
import {
  isStandIn,
  standInAbility,
  standInWeapon,
  type Ability,
  type OwnWeapon,
  type OwnWeaponIndex,
} from '../data/cards'
import type { CharacterId } from '../data/characters'
import type { CommandOf } from '../match/commands'
import { ofSeat } from '../match/lookups'
import type { Arena } from '../match/state'
import type { Roster } from './state'

/** The cards that a group has typed in. If two stand for the same real card, the first is used. */
export interface TypedCards {
  abilities: readonly Ability[]
  ownWeapons: readonly OwnWeapon[]
}

interface League {
  roster: Roster
  matches: readonly { state: Arena | null }[]
}

/** The cards that the league has played with, latest first. */
function playedCards(matches: readonly { state: Arena | null }[]): TypedCards {
  const fighters = matches.toReversed().flatMap(({ state }) => state?.fighters ?? [])
  const ifTyped = <Card extends Ability>(card: Card | null) =>
    card && !isStandIn(card) ? [card] : []
  return {
    abilities: fighters.flatMap(({ ability }) => ifTyped(ability)),
    ownWeapons: fighters.flatMap(({ ownWeapon }) => ifTyped(ownWeapon)),
  }
}

/** The first version of each card, and of those the first for each real card. */
function firstOfEach<Card extends Ability & { slot?: number }>(cards: Card[]): Card[] {
  const distinct = (list: Card[], keyOf: (card: Card) => string) => {
    const seen = new Set<string>()
    return list.filter((card) => !seen.has(keyOf(card)) && seen.add(keyOf(card)))
  }
  const latest = distinct(cards, ({ id }) => id)
  return distinct(latest, ({ character, slot }) => `${character} ${slot}`)
}

/** This laptop's cards, and then the league's own, which travel with it to other laptops. */
export function cardsFor({ roster, matches }: League, collection: TypedCards) {
  const sources = [collection, roster.cards ?? [], playedCards(matches)].flat()
  return {
    abilities: firstOfEach(sources.flatMap(({ abilities }) => abilities)),
    ownWeapons: firstOfEach(sources.flatMap(({ ownWeapons }) => ownWeapons)),
  }
}

/** The first of `typed` that is this character's, else the stand-in. */
export const abilityOf = (character: CharacterId, typed: readonly Ability[]): Ability =>
  typed.find((card) => card.character === character) ?? standInAbility(character)

export const ownWeaponOf = (
  character: CharacterId,
  slot: OwnWeaponIndex,
  typed: readonly OwnWeapon[],
) =>
  typed.find((card) => card.character === character && card.slot === slot) ??
  standInWeapon(character, slot)

/** The typed version of the same card, or else its stand-in. */
export function versionIn(typed: TypedCards, card: Ability | OwnWeapon): Ability | OwnWeapon {
  return 'slot' in card
    ? ownWeaponOf(card.character, card.slot, typed.ownWeapons)
    : abilityOf(card.character, typed.abilities)
}

/** The command that puts a card in a seat's hand. */
export function takingCard(
  state: Arena,
  seat: number,
  card: Ability | OwnWeapon,
): CommandOf<'correct-fighter'> {
  const { character, ability, ownWeapon } = ofSeat(state.fighters, seat)
  const taken = 'slot' in card ? { ownWeapon: card } : { ability: card }
  return { type: 'correct-fighter', seat, character, ability, ownWeapon, ...taken }
}

/** The cards of a running match that have since been typed in or edited. */
export function changedCards(state: Arena, typed: TypedCards) {
  return state.fighters.flatMap(({ ability, ownWeapon }, seat) =>
    [ability, ownWeapon]
      .filter((held) => held !== null)
      .map((held) => ({ seat, held, card: versionIn(typed, held) }))
      .filter(({ held, card }) => !isStandIn(card) && !isEqual(held, card)),
  )
}
