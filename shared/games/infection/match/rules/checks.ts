import { sumOf, type Source, type Sum } from '../../../../core/source'
import { total } from '../../../../core/total'
import type { Modifier } from '../../data/rolls'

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

/** The chance to succeed, and to beat the Horde as well. A tie counts as half a win. */
export function oddsOf(own: Check, horde: Check | null): { succeed: number; beat: number } {
  const good = FACES.filter((die) => succeeds(die, own))
  const against = (die: number, theirs: number) => {
    if (!horde || !succeeds(theirs, horde)) return 1
    return (Math.sign(die + own.shift - theirs - horde.shift) + 1) / 2
  }
  const wins = good.flatMap((die) => FACES.map((theirs) => against(die, theirs)))
  return { succeed: good.length / 10, beat: total(wins) / 100 }
}
