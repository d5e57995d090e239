import type { Card } from '../data/card'
import { effectiveTraits, levelOf } from '../data/traits'
import { findWeapons } from '../data/weapons'
import type { Rulings } from '../rulings'
import { conditionsOf } from './fielding'
import { placesOf, type Miniature, type Team, type Unit } from './team'

/** My Stuff (x): the miniature carries x Survival cards of its own. */
export const stuffRoom = (card: Card): number => levelOf(effectiveTraits(card.traits), 'My Stuff')

/** For each hand, the index of its weapon in `weapons`. An empty hand gets the next free index. */
export function handIndexes({ weapons }: Pick<Miniature, 'weapons'>): number[] {
  const used = weapons.flatMap((id, index) => (id === 'sight' ? [] : [index]))
  return [...used, weapons.length, weapons.length].slice(0, Math.max(2, used.length))
}

/** What the builder lets a player choose for one miniature. */
export function miniatureChoices(team: Team, card: Card, miniature: Miniature, rulings: Rulings) {
  const held = findWeapons(miniature.weapons, team.weapons)
  return {
    hands: handIndexes(miniature),
    /** A sight needs no hand, but it needs a ranged weapon. */
    sight: held.some(({ range }) => range !== null),
    female: team.faction === 'fitness-club',
    /** Prospect or Member, and whether it drives. */
    ganger: team.faction === 'motorcycle-gang',
    conditions: conditionsOf(team, rulings),
    stuff: stuffRoom(card),
  }
}

/** What all of a card's miniatures have in each hand: a weapon's id, nothing, or null if they differ. */
export const commonWeapons = (unit: Unit): (string | null)[] =>
  [0, 1].map((hand) => {
    const ids = new Set(
      placesOf(unit).map((one) => one.weapons[handIndexes(one)[hand] ?? hand] ?? ''),
    )
    return ids.size === 1 ? ([...ids][0] ?? '') : null
  })
