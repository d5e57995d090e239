import { rollDie } from '@shared/core/dice'
import { RANGE_NAMES, RANGES } from '@shared/games/infection/data/weapons'
import type { Survivor } from '@shared/games/infection/match/state'

export const appRoll = (sides = 10): number => rollDie(sides, Math.random)

export const GO_STATS = [
  { value: 'fa', label: 'FA: attack' },
  { value: 'nfa', label: 'NFA: anything else' },
] as const

export const RANGE_OPTIONS = RANGES.map((value) => ({ value, label: RANGE_NAMES[value] }))

export const survivorOptions = (survivors: readonly Survivor[]) =>
  survivors.map(({ id, label }) => ({ value: id, label }))

export const DIGITS = [...'1234567890']
