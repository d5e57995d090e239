import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { count, Id, Label, Name } from '../../../core/fields'
import { Photo } from '../../../core/photo'
import { Stat } from '../data/stage'
import { Carried, WEAPONS } from '../data/weapons'
import type { Rulings } from '../rulings'

export const HORDE = 'horde'
export const STARTING_SLOTS = 2
export const STAT_RANGE = { min: 2, max: 8 }
export const MAX_GROWN_STAT = 9

export const hasDistinctIds = (items: readonly { id: string }[]): boolean =>
  new Set(items.map(({ id }) => id)).size === items.length

export const Story = z.string().max(2000, 'can have 2000 characters at most')
export const Goal = z.strictObject({
  id: Id,
  text: Story,
  status: z.enum(['open', 'achieved', 'abandoned']),
  isPublic: z.literal(true).exactOptional(),
})
export type Goal = z.infer<typeof Goal>

export const isPublicGoal = ({ status, isPublic }: Goal): boolean =>
  status === 'achieved' && !!isPublic

export const Secret = z.strictObject({ id: Id, text: Story, told: z.boolean() })
export type Secret = z.infer<typeof Secret>

/** A Goal that is achieved or abandoned, or a secret that is told. */
export const isPlayed = (line: Goal | Secret): boolean =>
  'told' in line ? line.told : line.status !== 'open'

/** Keys, fuel, a radio: it is carried and handed over, and does what the story says. */
export const StoryItem = z.strictObject({ id: Id, name: Name, about: Story.exactOptional() })
export type StoryItem = z.infer<typeof StoryItem>

/** What a Survivor takes from one journey to the next. */
export const SurvivorSheet = z.strictObject({
  id: Id.refine((id) => id !== HORDE, 'that word is reserved'),
  playerId: Id.nullable(),
  name: Name,
  photo: Photo.exactOptional(),
  fa: Stat,
  nfa: Stat,
  weapons: z.array(Carried).max(30).refine(hasDistinctIds, 'two share an id'),
  mainWeaponId: Id.nullable(),
  firstAid: z.boolean(),
  painkillers: z.boolean(),
  goals: z.array(Goal).max(50).refine(hasDistinctIds, 'two share an id'),
  secrets: z.array(Secret).max(50).refine(hasDistinctIds, 'two share an id'),
  slots: count(99),
  /** Who they are, in a line that the whole table may read. */
  concept: Label,
  /** Private, like Goals and secrets. */
  notes: Story,
  items: z.array(StoryItem).max(50).refine(hasDistinctIds, 'two share an id'),
  /** How much of each stat came by growth, and so is outside the stat points. */
  grown: z.strictObject({ fa: count(10), nfa: count(10) }),
})
export type SurvivorSheet = z.infer<typeof SurvivorSheet>

/** Only the sheet's fields of a member or a traveller. */
export function sheetOf(from: SurvivorSheet): SurvivorSheet {
  const keys = Object.keys(SurvivorSheet.shape) as (keyof SurvivorSheet)[]
  const held = keys.filter((key) => from[key] !== undefined)
  return Object.fromEntries(held.map((key) => [key, from[key]])) as SurvivorSheet
}

export const mainWeapon = (sheet: SurvivorSheet): Carried | undefined =>
  byId(sheet.weapons, sheet.mainWeaponId)

/**
 * What is against the rules on a sheet. It can be saved and played all the same. A Main Weapon can
 * be lost by the rules, so it is missed only if the sheet had one `before` it was edited.
 */
export function sheetProblems(sheet: SurvivorSheet, rulings: Rulings, before = sheet): string[] {
  const { min, max } = STAT_RANGE
  const fa = sheet.fa - sheet.grown.fa
  const nfa = sheet.nfa - sheet.grown.nfa
  const total = fa + nfa
  const points = rulings['stat-points']
  return [
    total !== points && `FA and NFA should share ${points} points, and have ${total} between them.`,
    [fa, nfa].some((stat) => stat < min || stat > max) &&
      `Each stat must be from ${min} to ${max}.`,
    !mainWeapon(sheet) && !!mainWeapon(before) && 'There is no Main Weapon.',
  ].filter((problem) => problem !== false)
}

export function blankSheet(id: string, rulings: Rulings): SurvivorSheet {
  const fa = Math.ceil(rulings['stat-points'] / 2)
  return {
    id,
    playerId: null,
    name: '',
    fa,
    nfa: rulings['stat-points'] - fa,
    weapons: [{ id: `${id}-main`, card: WEAPONS.pistol }],
    mainWeaponId: `${id}-main`,
    firstAid: true,
    painkillers: false,
    goals: [],
    secrets: [],
    slots: STARTING_SLOTS,
    concept: '',
    notes: '',
    items: [],
    grown: { fa: 0, nfa: 0 },
  }
}

/** Sets FA. If the stats added up to the right total, NFA changes so that they still do. */
export function withFa(sheet: SurvivorSheet, fa: number, rulings: Rulings): SurvivorSheet {
  const points = rulings['stat-points'] + sheet.grown.fa + sheet.grown.nfa
  if (sheet.fa + sheet.nfa !== points) return { ...sheet, fa }
  return { ...sheet, fa, nfa: Math.max(0, Math.min(10, points - fa)) }
}

/** The sheet with `grown` in place of its own growth, and its stats to match. */
export function withGrowth(sheet: SurvivorSheet, grown: SurvivorSheet['grown']): SurvivorSheet {
  const statOf = (stat: 'fa' | 'nfa') =>
    Math.max(0, Math.min(10, sheet[stat] - sheet.grown[stat] + grown[stat]))
  return { ...sheet, fa: statOf('fa'), nfa: statOf('nfa'), grown }
}

/** The same Survivor for another campaign: nobody's yet, and sharing no id with the first. */
export function copyOf(sheet: SurvivorSheet, newId: () => string): SurvivorSheet {
  const weapons = sheet.weapons.map((one) => ({ ...one, id: newId() }))
  const main = sheet.weapons.findIndex(({ id }) => id === sheet.mainWeaponId)
  const items = sheet.items.map((one) => ({ ...one, id: newId() }))
  return {
    ...sheetOf(sheet),
    id: newId(),
    playerId: null,
    weapons,
    mainWeaponId: weapons[main]?.id ?? null,
    items,
  }
}

/** The roster's Goals or secrets, each with its own text but achieved or told as in `played`. */
export const asPlayed = <Line extends Goal | Secret>(written: Line[], played: Line[]): Line[] =>
  written.map((line) => ({ ...(byId(played, line.id) ?? line), text: line.text }))
