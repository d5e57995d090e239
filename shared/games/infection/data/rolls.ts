import { z } from 'zod'
import { Notes } from '../../../core/fields'

export const D10 = z.int().min(1).max(10)
export const StatName = z.enum(['fa', 'nfa'])
export type StatName = z.infer<typeof StatName>
export const Placement = z.enum(['stat', 'die', 'both'])
export type Placement = z.infer<typeof Placement>

export const Modifier = z.strictObject({
  amount: z.literal([1, -1]),
  on: Placement,
  /** Null applies to whichever stat is rolled. */
  stat: StatName.nullable(),
  label: Notes,
})
export type Modifier = z.infer<typeof Modifier>

export const Modifiers = z.array(Modifier).max(60)

const PLACES: Record<Placement, string> = { stat: '', die: ' on the die', both: ' on stat and die' }

/** "+1 FA on the die" */
export const describeModifier = ({ amount, stat, on }: Omit<Modifier, 'label'>): string =>
  `${amount > 0 ? '+1' : '−1'}${stat ? ` ${stat.toUpperCase()}` : ''}${PLACES[on]}`
