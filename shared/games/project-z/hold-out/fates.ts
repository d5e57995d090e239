import { rollDie, type Random } from '../../../core/dice'
import type { Rulings } from '../rulings'

export const FATES = { dead: 'Dead', scarred: 'Scarred', resting: 'Resting', back: 'Back' }
export type Fate = keyof typeof FATES

/** The fate on each face of the d6, from 1 up. */
export const fateFaces = (rulings: Rulings): Fate[] =>
  (Object.keys(FATES) as Fate[]).flatMap((fate, index) =>
    Array<Fate>(rulings['hold-out-fates'][index] ?? 0).fill(fate),
  )

/** Rolls one fate, and the second die too if that gives a scar. */
export function rollFate(rulings: Rulings, random: Random) {
  const roll = rollDie(6, random)
  return fateFaces(rulings)[roll - 1] === 'scarred'
    ? { roll, scarRoll: rollDie(6, random) }
    : { roll }
}

/** Fates: a miniature that already has the most scars allowed dies in place of taking another. */
export function fateOf(roll: number, scars: number, rulings: Rulings): Fate {
  const fate = fateFaces(rulings)[roll - 1] ?? 'back'
  return fate === 'scarred' && scars >= rulings['hold-out-scars'] ? 'dead' : fate
}
