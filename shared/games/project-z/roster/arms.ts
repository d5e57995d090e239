import { byId } from '../../../core/by-id'
import { sumOf, type Sum, type Term } from '../../../core/source'
import { listed } from '../../../core/words'
import type { Card } from '../data/card'
import { effectiveTraits, has, type Trait } from '../data/traits'
import { isPrintedWeapon, printedWeapon, type Weapon } from '../data/weapons'
import type { Rulings } from '../rulings'

/** One way for a miniature to attack: a weapon, a pair of them, or a firing mode. */
export interface Arm {
  id: string
  name: string
  /** The held weapon that takes its Reload counters or is spent. */
  weaponId: string
  range: number | null
  /** The weapon's dice and the profile's. */
  dice: Sum
  traits: Trait[]
}

type Held = readonly Weapon[]

const countOf = (held: Held, ...ids: string[]) => held.filter(({ id }) => ids.includes(id)).length
const distinct = <T extends { id: string }>(items: T[]) =>
  items.filter(({ id }, index) => items.findIndex((other) => other.id === id) === index)

/** A roll never has fewer than no dice. */
export function diceOf(terms: Term[]): Sum {
  const sum = sumOf(terms)
  return { ...sum, total: Math.max(0, sum.total) }
}

function arm(weapon: Weapon, weaponId: string, ...bonuses: Term[]): Arm {
  const { id, name, range } = weapon
  const source = isPrintedWeapon(weaponId) ? 'printed' : 'house'
  const dice = diceOf([{ label: name, value: weapon.dice, source }, ...bonuses])
  return { id, name, weaponId, range, dice, traits: effectiveTraits(weapon.traits) }
}

/** Two pistols or UZIs fire as a Rack (house), and an Assault Rifle has two modes. */
function firingModes(weapon: Weapon, held: Held): Weapon[] {
  const isPair = countOf(held, weapon.id) > 1
  if (weapon.id === 'hand-pistol' && isPair) return [printedWeapon('rack-of-pistols')]
  if (weapon.id === 'uzi' && isPair) return [printedWeapon('rack-of-uzis')]
  if (weapon.id !== 'assault-rifle') return [weapon]
  const semiAuto = { dice: 3, traits: ['Fire Selector'] }
  return [
    { ...weapon, id: 'full-auto', name: 'Assault Rifle, Full-auto' },
    { ...weapon, ...semiAuto, id: 'single-shot', name: 'Assault Rifle, Semi-auto' },
  ]
}

/** A shot rolls the weapon's dice plus Shooting. A sight goes on the first gun held (house). */
export function rangedArms(card: Card, held: Held): Arm[] {
  const skill: Term = { label: 'Shooting', value: card.shooting ?? 0, source: 'reported' }
  const sight = byId(held, 'sight')
  const guns = distinct(held.filter((weapon) => weapon.range !== null && weapon.id !== 'sight'))
  return guns.flatMap((gun, index) =>
    firingModes(gun, held).map((mode) => {
      if (!sight || index > 0) return arm(mode, gun.id, skill)
      const range = (mode.range ?? 0) + (sight.range ?? 0)
      const sighted = { ...mode, range, traits: [...mode.traits, ...sight.traits] }
      const bonus: Term = { label: 'Sight', value: sight.dice, source: 'printed' }
      return { ...arm(sighted, gun.id, bonus, skill), name: `${mode.name} with Sight` }
    }),
  )
}

/** What a weapon counts as in melee, if anything. */
function inMelee(weapon: Weapon, held: Held, rulings: Rulings): Weapon[] {
  const as = (id: string) => ({ ...printedWeapon(id), name: weapon.name })
  if (weapon.id === 'hand-pistol') return [as('hand-weapon')]
  if (weapon.id === 'rack-of-pistols') return [as('hand-weapon'), as('hand-weapon')]
  if (weapon.id === 'rifle') return [as('two-handed-weapon')]
  if (weapon.range !== null || !weapon.dice) return []
  if (weapon.id === 'machete' && countOf(held, 'machete') > 1) {
    return [{ ...weapon, name: 'Two Machetes', traits: ['Melee (2)'] }]
  }
  const isCrowded = weapon.hands === 2 && held.filter(({ hands }) => hands).length > 1
  if (!isCrowded || rulings['heavy-in-one-hand'] === 'own') return [weapon]
  const light = as(weapon.id === 'fire-axe' ? 'hand-axe' : 'hand-weapon')
  return [{ ...light, name: `${weapon.name} in one hand` }]
}

/** Best first, since a miniature fights with its best option. There is always one. */
export function meleeArms(card: Card, held: Held, rulings: Rulings): [Arm, ...Arm[]] {
  const skill: Term = { label: 'Melee', value: card.melee, source: 'reported' }
  const arms = held.flatMap((weapon) =>
    inMelee(weapon, held, rulings).map((used) => arm(used, weapon.id, skill)),
  )
  const light = arms.filter(({ id }) => id === 'hand-weapon' || id === 'hand-axe')
  if (light.length > 1) {
    const axe = light.some(({ id }) => id === 'hand-axe')
    const base = printedWeapon(axe ? 'hand-axe' : 'hand-weapon')
    const names = [...new Set(light.map(({ name }) => name))]
    const name = names.length > 1 ? listed(names) : `Pair: ${names[0]}`
    const pair = { ...base, id: 'pair', name, dice: 3 }
    arms.push(arm(pair, base.id, { label: 'Axe', value: axe ? 1 : 0, source: 'printed' }, skill))
  }
  // The plain zombie's Melee is a bonus like any other, so it too rolls Improvised Defence.
  const bare = arm(printedWeapon('improvised'), 'improvised', skill)
  // Entangle works whichever held weapon its bearer fights with (house).
  const entangle = effectiveTraits(held.flatMap(({ traits }) => traits)).filter(
    ({ name }) => name === 'Entangle',
  )
  const options = [...arms, bare].map((one) => ({
    ...one,
    id: `melee-${one.id}`,
    traits: has(one.traits, 'Entangle') ? one.traits : [...one.traits, ...entangle],
  }))
  return distinct(options).sort((a, b) => b.dice.total - a.dice.total) as [Arm, ...Arm[]]
}

/** A target rolls its Resilience. A Riot Shield adds 1, and 1 more if it has not moved. */
export function resilienceDice(card: Card, held: Held, moved: boolean): Sum {
  const shield = countOf(held, 'riot-shield') ? 1 : 0
  return diceOf([
    { label: 'Resilience', value: card.resilience, source: 'reported' },
    { label: 'Riot Shield', value: shield, source: 'house' },
    { label: 'Stationary', value: moved ? 0 : shield, source: 'house' },
  ])
}

/** Long range is twice the listed one, unless Short Range or the ruling forbids it. */
export function reachOf(arm: Arm, rulings: Rulings): number {
  const isDoubled = !has(arm.traits, 'Short Range') && rulings['long-range'] === 'double'
  return (arm.range ?? 0) * (isDoubled ? 2 : 1)
}

export const isOneUse = (arm: Arm): boolean => has(arm.traits, 'Single Shot')

/** A shot adds one Reload counter and the Reload trait another. Single Shot takes none (house). */
export function countersOf(arm: Arm): number {
  if (isOneUse(arm)) return 0
  return (arm.range === null ? 0 : 1) + (has(arm.traits, 'Reload') ? 1 : 0)
}
