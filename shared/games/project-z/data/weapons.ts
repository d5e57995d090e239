import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { count, Id, Name } from '../../../core/fields'
import { listed, plural } from '../../../core/words'
import { TraitList } from './card'

export const Weapon = z.strictObject({
  id: Id,
  name: Name,
  hands: count(2),
  /** Null for a melee weapon. */
  range: z.int().min(1).max(96).nullable(),
  dice: count(40),
  traits: TraitList,
})
export type Weapon = z.infer<typeof Weapon>

type Row = [
  id: string,
  name: string,
  hands: number,
  range: number | null,
  dice: number,
  ...string[],
]

// prettier-ignore
const ROWS: Row[] = [
  ['hand-pistol', 'Hand Pistol', 1, 6, 2, 'Short Range'],
  ['rack-of-pistols', 'Rack o’ Pistols', 2, 6, 3, 'Short Range'],
  ['uzi', 'UZI', 1, 6, 3, 'Short Range', 'Burst', 'Reload'],
  ['rack-of-uzis', 'Rack o’ UZIs', 2, 6, 6, 'Short Range', 'Burst', 'Reload'],
  ['shotgun', 'Shotgun', 2, 6, 3, 'Burst'],
  ['sawn-shotgun-one-hand', 'Barrel-saw Shotgun, one hand', 1, 3, 8, 'Short Range', 'Burst'],
  ['sawn-shotgun-two-hands', 'Barrel-saw Shotgun, two hands', 2, 3, 6, 'Burst'],
  ['assault-rifle', 'Assault Rifle', 2, 6, 10, 'Fire Selector', 'Short Range', 'Burst', 'Reload'],
  ['rifle', 'Rifle', 2, 12, 2],
  ['sight', 'Attached Weapon Sight', 0, 3, 1, 'Scope', 'Hindering'],
  ['bow', 'Bow or Crossbow', 2, 12, 2, 'Hindering', 'Clips & Bullets'],
  ['machine-gun', 'Machine Gun', 2, 24, 12, 'Burst', 'Hindering', 'Reload'],
  ['grenade-launcher', 'Grenade Launcher', 2, 6, 4, 'Blast', 'Piercing'],
  ['bazooka', 'Bazooka', 2, 12, 10, 'Blast', 'Hindering', 'Single Shot'],
  ['dynamite', 'Dynamite Stick', 1, 4, 6, 'Blast', 'Single Shot', 'Short Range', 'Hindering'],
  ['molotov', 'Molotov Cocktail', 1, 4, 6, 'Blast', 'Single Shot', 'Short Range'],
  ['flamethrower', 'Flamethrower', 2, 4, 6, 'Blast', 'Single Shot', 'Short Range'],
  ['improvised', 'Improvised Defence', 0, null, 1],
  ['hand-weapon', 'Hand Weapon', 1, null, 2],
  ['machete', 'Machete', 1, null, 3],
  ['chain', 'Chain or Whip', 1, null, 2, 'Entangle'],
  ['two-handed-weapon', 'Two-handed Weapon', 2, null, 4, 'Ram'],
  ['hand-axe', 'Hand Axe', 1, null, 3, 'Piercing'],
  ['fire-axe', 'Fire Axe', 2, null, 5, 'Piercing', 'Ram'],
  ['chainsaw', 'Chainsaw', 2, null, 10, 'Ram', 'Reload'],
  ['riot-club', 'Police or Riot Club', 1, null, 4],
  ['riot-shield', 'Riot Shield', 1, null, 0],
]

export const WEAPONS: Weapon[] = ROWS.map(([id, name, hands, range, dice, ...traits]) => ({
  id,
  name,
  hands,
  range,
  dice,
  traits,
}))

const BY_ID = new Map(WEAPONS.map((weapon) => [weapon.id, weapon]))

export const isPrintedWeapon = (id: string): boolean => BY_ID.has(id)

export function printedWeapon(id: string): Weapon {
  const weapon = BY_ID.get(id)
  if (!weapon) throw new Error(`Unknown weapon: ${id}`)
  return weapon
}

/** The weapons behind these ids, printed or the team's own. */
export const findWeapons = (ids: readonly string[], own: readonly Weapon[]): Weapon[] =>
  ids.flatMap((id) => BY_ID.get(id) ?? byId(own, id) ?? [])

/** What players call a weapon across the table, where its printed name is long. */
const SHORT_NAMES = new Map([
  ['hand-pistol', 'Pistol'],
  ['rack-of-pistols', 'Pistols'],
  ['rack-of-uzis', 'UZIs'],
  ['sawn-shotgun-one-hand', 'Barrel-saw'],
  ['sawn-shotgun-two-hands', 'Barrel-saw'],
  ['sight', 'Sight'],
  ['bow', 'Bow'],
  ['grenade-launcher', 'Launcher'],
  ['dynamite', 'Dynamite'],
  ['molotov', 'Molotov'],
  ['chain', 'Chain'],
  ['two-handed-weapon', 'Two-hander'],
  ['riot-club', 'Riot Club'],
  ['riot-shield', 'Shield'],
])

export const shortName = ({ id, name }: Weapon): string => SHORT_NAMES.get(id) ?? name

/** "Pistol and Chain", "Machete ×2", or nothing. */
export function armsText(held: readonly Weapon[]): string {
  const names = held.map(shortName)
  return listed(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length
      return count > 1 ? `${name} ×${count}` : name
    }),
  )
}

const REMARKS = new Map([
  ['hand-pistol', 'Also a Hand Weapon. Two fire as a Rack (house).'],
  ['uzi', 'Two fire as a Rack (house).'],
  ['assault-rifle', 'On Semi-auto: 6″, 3 dice and none of those limits.'],
  ['rifle', 'Also a Two-handed Weapon.'],
  ['sight', 'Adds its range and dice to the first ranged weapon held.'],
  ['improvised', 'Every miniature has it.'],
  ['hand-weapon', 'A pair rolls 3 dice.'],
  ['machete', 'Melee (2) when two are held.'],
  ['fire-axe', 'Its Ram is house.'],
  ['riot-shield', '+1, and +1 more if stationary (house: to Resilience).'],
])

// prettier-ignore
const HOUSE_HANDS = new Set(['shotgun', 'rifle', 'bow', 'machine-gun', 'dynamite', 'molotov', 'flamethrower', 'chain', 'riot-shield'])

/** "2 hands, 12″, 2 dice, Hindering" */
export function weaponLine({ id, hands, range, dice, traits }: Weapon): string {
  const plus = id === 'sight' ? '+' : ''
  return [
    plural(hands, 'hand') + (HOUSE_HANDS.has(id) ? ' (house)' : ''),
    range === null ? 'melee' : `${plus}${range}″`,
    ...(dice ? [plus + plural(dice, 'die', 'dice')] : []),
    ...traits,
  ].join(', ')
}

export const weaponText = (weapon: Weapon): string =>
  `${weaponLine(weapon)}. ${REMARKS.get(weapon.id) ?? ''}`.trim()

/** Why one miniature cannot hold these, or null if it can. */
export function handsProblem(weapons: readonly Weapon[]): string | null {
  const held = weapons.filter(({ hands }) => hands > 0)
  const heavy = held.filter(({ hands }) => hands === 2)
  const gun = heavy.find(({ range }) => range !== null)
  if (held.length > 2) return `holds ${held.length} weapons, and two is the most`
  if (heavy.length > 1) return 'holds two two-handed weapons'
  if (gun && held.length > 1) return `needs both hands for the ${gun.name}`
  return null
}
