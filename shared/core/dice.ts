import { total } from './total'

/** Gives a number in [0, 1). Rules never call one: commands carry what was rolled. */
export type Random = () => number

export const rollDie = (sides: number, random: Random): number => 1 + Math.floor(random() * sides)

export const rollDice = (count: number, sides: number, random: Random): number[] =>
  Array.from({ length: count }, () => rollDie(sides, random))

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[rollDie(items.length, random) - 1]
  if (item === undefined) throw new Error('There is nothing to pick from')
  return item
}

/** Picks an item with a chance in proportion to its weight. */
export function pickWeighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T {
  let lot = random() * total(items, weightOf)
  const item = items.find((one) => (lot -= weightOf(one)) < 0)
  if (item === undefined) throw new Error('There is nothing to pick from')
  return item
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items]
  return items.flatMap(() => rest.splice(rollDie(rest.length, random) - 1, 1))
}

/** A repeatable source (mulberry32), for demos, tests and benchmarks. */
export function seeded(seed: number): Random {
  let state = seed | 0
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}
