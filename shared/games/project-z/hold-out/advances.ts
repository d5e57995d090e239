import { z } from 'zod'
import type { Card } from '../data/card'
import { effectiveTraits, has, type TraitName } from '../data/traits'
import type { Rulings } from '../rulings'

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
export interface Veteran {
  experience?: number
  scars?: number
  advances?: Advance[]
}

export const isStat = (advance: Advance): advance is keyof typeof STATS => advance in STATS

export const advanceName = (advance: Advance): string =>
  isStat(advance) ? `+1 ${STATS[advance]}` : advance

/** Its card with its own advances and scars. A scar costs 1″ of Move, never below 1″. */
export function veteranCard(card: Card, { scars = 0, advances = [] }: Veteran): Card {
  if (!scars && !advances.length) return card
  const gain = (stat: Advance) => Number(advances.includes(stat))
  return {
    ...card,
    move: Math.max(Math.min(1, card.move), card.move + gain('move') - scars),
    resilience: card.resilience + gain('resilience'),
    melee: card.melee + gain('melee'),
    shooting: card.shooting === null ? null : card.shooting + gain('shooting'),
    traits: [...card.traits, ...advances.filter((advance) => !isStat(advance))],
  }
}

/** "+1 Melee", "Parry", "2 scars" */
export const veteranMarks = ({ scars = 0, advances = [] }: Veteran): string[] => [
  ...advances.map(advanceName),
  ...(scars ? [scars === 1 ? '1 scar' : `${scars} scars`] : []),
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
