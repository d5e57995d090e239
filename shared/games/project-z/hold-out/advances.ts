import { z } from 'zod'
import type { Card } from '../data/card'
import { effectiveTraits, has, type TraitName } from '../data/traits'
import type { Rulings } from '../rulings'
import { scarMarks, scarsOf, withScars, type Scarred } from './scars'

const STATS = { move: 'Move', resilience: 'Resilience', melee: 'Melee', shooting: 'Shooting' }

// prettier-ignore
export const LEARNT_TRAITS = [
  'All Terrain', 'Bodyguard', 'Clips & Bullets', 'Hold Back', 'Hunter', 'Marksman', 'Parry', 'Rage', 'Run', 'Sneaky',
] as const satisfies TraitName[]

export const Advance = z.enum([
  'move',
  'resilience',
  'melee',
  'shooting',
  ...LEARNT_TRAITS,
  'Tough',
])
export type Advance = z.infer<typeof Advance>

/** What one miniature has gained and suffered in Hold Out. */
export interface Veteran extends Scarred {
  experience?: number
  advances?: Advance[]
}

export const isStat = (advance: Advance): advance is keyof typeof STATS => advance in STATS

export const advanceName = (advance: Advance): string =>
  isStat(advance) ? `+1 ${STATS[advance]}` : advance

/** Its card with its own advances and scars. */
export function veteranCard(card: Card, veteran: Veteran): Card {
  const { scars, advances = [] } = veteran
  if (!scars && !advances.length) return card
  const gain = (stat: Advance) => Number(advances.includes(stat))
  const advanced = {
    ...card,
    move: card.move + gain('move'),
    resilience: card.resilience + gain('resilience'),
    melee: card.melee + gain('melee'),
    shooting: card.shooting === null ? null : card.shooting + gain('shooting'),
    traits: [...card.traits, ...advances.filter((advance) => !isStat(advance))],
  }
  return withScars(advanced, scarsOf(veteran))
}

/** "+1 Melee", "Parry", "Bad leg" */
export const veteranMarks = (veteran: Veteran): string[] => [
  ...(veteran.advances ?? []).map(advanceName),
  ...scarMarks(veteran),
]

export const advancesEarned = ({ experience = 0 }: Veteran, rulings: Rulings): number =>
  rulings['hold-out-advances'].filter((needed) => experience >= needed).length

export const advancesDue = (veteran: Veteran, rulings: Rulings): number =>
  Math.max(0, advancesEarned(veteran, rulings) - (veteran.advances?.length ?? 0))

/** The experience that earns its next advance, if there is one. */
export const nextAdvanceAt = ({ experience = 0 }: Veteran, rulings: Rulings) =>
  rulings['hold-out-advances'].find((needed) => experience < needed)

/** The advances open to a miniature: none twice, Shooting only if it shoots, and Tough only third. */
export function advanceChoices(card: Card, veteran: Veteran): Advance[] {
  const { advances = [] } = veteran
  const traits = effectiveTraits(card.traits)
  return Advance.options.filter((advance) => {
    if (advances.includes(advance)) return false
    if (isStat(advance)) return advance !== 'shooting' || card.shooting !== null
    return !has(traits, advance) && (advance !== 'Tough' || advances.length >= 2)
  })
}
