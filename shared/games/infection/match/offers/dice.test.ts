import { expect, test } from 'vitest'
import { nudged } from '../rules/road/nfa-tests'
import { checkOf, oddsOf } from '../rules/checks'
import { nudgeOptions } from './dice'

test.each([
  ['stat', 0.6],
  ['die', 0.4],
  ['both', 0.5],
])(
  'under the modifier ruling %s, the first +1 on offer gives NFA 5 a chance of %d',
  (usual, chance) => {
    const [{ value }] = nudgeOptions(usual)
    const check = checkOf({ label: 'NFA', value: 5, source: 'printed' }, nudged(value))
    expect(oddsOf(check, null).succeed).toBe(chance)
  },
)
