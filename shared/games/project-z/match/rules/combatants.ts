import { byId } from '../../../../core/by-id'
import { PLAIN_ZOMBIE } from '../../data/card'
import { effectiveTraits, has, levelOf, type Trait } from '../../data/traits'
import type { Arm } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import { armsOf, profileOf, type Profile } from '../lookups'
import type { Fight, Fighter } from '../state'

/** A miniature, or a plain zombie, of which nothing is tracked. */
export type Combatant = Pick<Profile, 'card' | 'held' | 'traits' | 'label' | 'known' | 'name'> & {
  fighter?: Fighter
}

const ZOMBIE: Combatant = {
  card: PLAIN_ZOMBIE,
  held: [],
  traits: effectiveTraits(PLAIN_ZOMBIE.traits),
  label: 'Zombie',
  known: 'a zombie',
  name: 'a zombie',
}

export const combatant = (fight: Fight, id: number | null): Combatant =>
  id === null ? ZOMBIE : profileOf(fight, id)

export const findArm = (who: Combatant, id: string, rulings: Rulings): Arm | undefined =>
  byId(armsOf(who, rulings), id)

/** The traits of a miniature and of its weapon apply together. */
export const traitsWith = (who: Combatant, arm: Arm): Trait[] =>
  effectiveTraits([...who.card.traits, ...arm.traits.map(({ label }) => label)])

/** Single Shot: each one held can be used once. */
export const usesLeft = ({ fighter, held }: Combatant, weaponId: string): number =>
  held.filter(({ id }) => id === weaponId).length -
  (fighter?.spent.filter((id) => id === weaponId).length ?? 0)

/** Melee (x): x attacks a turn in place of one. */
export const attacksOf = (traits: Trait[]): number => Math.max(1, levelOf(traits, 'Melee'))

/** Blast and Burst strike several targets with one roll. */
export const hitsMany = (traits: Trait[]): boolean => has(traits, 'Blast') || has(traits, 'Burst')
