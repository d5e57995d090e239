import { z } from 'zod'
import { Notes } from '../../../../core/fields'
import { sumOf, type Source, type Sum } from '../../../../core/source'
import { total } from '../../../../core/total'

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

/** What a die is rolled against. */
export interface Check {
  target: Sum
  /** Added to the die. */
  shift: number
}

export function checkOf(
  base: { label: string; value: number; source: Source },
  modifiers: readonly Modifier[] = [],
): Check {
  const onStat = modifiers.filter(({ on }) => on !== 'die')
  const terms = onStat.map(({ label, amount }) => ({
    label,
    value: amount,
    source: 'printed' as const,
  }))
  return {
    target: sumOf([base, ...terms]),
    shift: total(modifiers, ({ on, amount }) => (on === 'stat' ? 0 : amount)),
  }
}

export const succeeds = (die: number, check: Check): boolean =>
  die + check.shift <= check.target.total

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

/** The chance to succeed, and to beat the Horde as well. A roll-off is won half the time. */
export function oddsOf(own: Check, horde: Check | null): { succeed: number; beat: number } {
  const good = FACES.filter((die) => succeeds(die, own))
  const against = (die: number, theirs: number) => {
    if (!horde || !succeeds(theirs, horde)) return 1
    return (Math.sign(die + own.shift - theirs - horde.shift) + 1) / 2
  }
  const wins = good.flatMap((die) => FACES.map((theirs) => against(die, theirs)))
  return { succeed: good.length / 10, beat: total(wins) / 100 }
}

const PLACES: Record<Placement, string> = { stat: '', die: ' on the die', both: ' on stat and die' }

/** "+1 FA on the die" */
export const describeModifier = ({ amount, stat, on }: Omit<Modifier, 'label'>): string =>
  `${amount > 0 ? '+1' : '−1'}${stat ? ` ${stat.toUpperCase()}` : ''}${PLACES[on]}`
