import { rollDie } from '@shared/core/dice'
import { RANGE_NAMES, RANGES, type Range } from '@shared/games/infection/data/weapons'
import type { Nudge } from '@shared/games/infection/match/commands'
import { describeModifier, Placement } from '@shared/games/infection/match/rules/checks'
import type { Survivor } from '@shared/games/infection/match/state'
import { RULINGS } from '@shared/games/infection/rulings'

export const appRoll = (sides = 10): number => rollDie(sides, Math.random)

export const killDieLabel = (dice: number, entered: number[]): string =>
  dice > 1 ? `Kill die ${entered.length + 1} of ${dice} rolled` : 'The kill die rolled'

export const withRestRolled = (roll: { dice: number; sides: number }, entered: number[]) =>
  Array.from({ length: roll.dice }, (_, index) => entered[index] ?? appRoll(roll.sides))

export const GO_STATS = [
  { value: 'fa', label: 'FA: attack' },
  { value: 'nfa', label: 'NFA: anything else' },
] as const

export const RANGE_OPTIONS = RANGES.map((value) => ({ value, label: RANGE_NAMES[value] }))

/** Where someone at `from` may end their go. */
export const moveOptions = (places: readonly Range[], from: Range) =>
  places.map((value) => ({
    value,
    label: `${value === from ? 'Stay at' : 'To'} ${RANGE_NAMES[value]}`,
  }))

export const PLACEMENT_OPTIONS = Placement.options.map((value) => ({
  value,
  label: RULINGS.modifier.options[value],
}))

/** Every ±1, with the group's usual placement first. */
export function nudgeOptions(usual: Placement): { value: Nudge; label: string }[] {
  return [...new Set([usual, ...Placement.options])].flatMap((on) =>
    ([1, -1] as const).map((amount) => ({
      value: { amount, on },
      label: describeModifier({ amount, on, stat: null }),
    })),
  )
}

export const survivorOptions = (survivors: readonly Survivor[]) =>
  survivors.map(({ id, label }) => ({ value: id, label }))

export const DIGITS = [...'1234567890']
