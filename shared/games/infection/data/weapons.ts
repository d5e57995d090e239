import { z } from 'zod'
import { Id, Name } from '../../../core/fields'

export const RANGES = ['close', 'near', 'far'] as const
export const Range = z.enum(RANGES)
export type Range = z.infer<typeof Range>
export const RANGE_NAMES: Record<Range, string> = { close: 'Close', near: 'Near', far: 'Far' }

export const rangesBeside = (range: Range): Range[] =>
  range === 'near' ? ['close', 'far'] : ['near']

const Rating = z
  .string()
  .regex(/^(–|0|[1-9]\d?|[2-9]?d(4|6|8|10|12|20))$/, 'must be a number, dice such as 2d6, or –')

export const Weapon = z.strictObject({
  id: Id,
  name: Name,
  close: Rating,
  near: Rating,
  far: Rating,
  oneUse: z.boolean(),
})
export type Weapon = z.infer<typeof Weapon>

/** One weapon in someone's hands: a copy of its card, under an id of its own. */
export const Carried = z.strictObject({ id: Id, card: Weapon })
export type Carried = z.infer<typeof Carried>

// prettier-ignore
export const WEAPONS = {
  melee:         { id: 'house-melee',          name: 'Melee',          close: '1',   near: '–',   far: '–',  oneUse: false },
  pistol:        { id: 'house-pistol',         name: 'Pistol',         close: '1',   near: 'd6',  far: '0',  oneUse: false },
  shotgun:       { id: 'house-shotgun',        name: 'Shotgun',        close: 'd10', near: '1',   far: '0',  oneUse: false },
  submachineGun: { id: 'house-submachine-gun', name: 'Submachine gun', close: 'd6',  near: 'd6',  far: '0',  oneUse: false },
  huntingRifle:  { id: 'house-hunting-rifle',  name: 'Hunting rifle',  close: '0',   near: '1',   far: 'd6', oneUse: false },
  pipeBomb:      { id: 'house-pipe-bomb',      name: 'Pipe bomb',      close: '0',   near: '2d6', far: '0',  oneUse: true },
} satisfies Record<string, Weapon>
export const HOUSE_WEAPONS: Weapon[] = Object.values(WEAPONS)
export const FIXED_WEAPON_RATING = '2d10'

/** A rating as people type it ("1D6", "-", nothing), in its stored spelling. */
export function tidyRating(typed: string): string {
  const text = typed.toLowerCase().replace(/\s/g, '')
  return /^[-–—]?$/.test(text) ? '–' : text.replace(/^1d/, 'd')
}

export function readRating(rating: string): { dice: number; sides: number; fixed: number } {
  const [count, sides] = rating.split('d')
  if (!sides) return { dice: 0, sides: 0, fixed: Number(count) || 0 }
  return { dice: Number(count) || 1, sides: Number(sides), fixed: 0 }
}

function averageKills(rating: string): number {
  const { dice, sides, fixed } = readRating(rating)
  return fixed + (dice * (sides + 1)) / 2
}

export const worksAt = (weapon: Weapon, range: Range): boolean => averageKills(weapon[range]) > 0

/** Best first, but a one-use weapon is never spent by default while another works. */
export function weaponsAt(weapons: readonly Carried[], range: Range): Carried[] {
  return weapons
    .filter(({ card }) => worksAt(card, range))
    .sort(
      ({ card: a }, { card: b }) =>
        Number(a.oneUse) - Number(b.oneUse) || averageKills(b[range]) - averageKills(a[range]),
    )
}

export const describeWeapon = (weapon: Weapon): string =>
  RANGES.map((range) => `${RANGE_NAMES[range]} ${weapon[range]}`).join(' · ') +
  (weapon.oneUse ? ' · one use' : '')
