import { expect, test } from 'vitest'
import { binomial, percent } from './odds'
import { explainSum, sumOf } from './source'
import { distinctNames, ordinal } from './words'

test('identical names are told apart, even from one that looks numbered', () => {
  expect(distinctNames(['Sam', 'Sam (2)', 'sam', 'Sam'])).toEqual([
    'Sam',
    'Sam (2)',
    'sam (3)',
    'Sam (4)',
  ])
})

test('ordinals', () => {
  expect([1, 2, 3, 4, 11, 12, 21].map(ordinal)).toEqual([
    '1st',
    '2nd',
    '3rd',
    '4th',
    '11th',
    '12th',
    '21st',
  ])
})

test('a sum explains itself without its empty terms', () => {
  const sum = sumOf(
    [
      ['Safe', 4],
      ['Loot', 0],
      ['Slain', -3],
    ].map(([label, value]) => ({ label, value, source: 'house' })),
  )
  expect([sum.total, explainSum(sum)]).toEqual([1, 'Safe 4 − Slain 3'])
})

test('odds are exact, and only a certainty reads as one', () => {
  expect(binomial(2, 0.5)).toEqual([0.25, 0.5, 0.25])
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '>99%', '100%'])
})
