import { expect, test } from 'vitest'
import { club, resultOf } from '../../campaign/testing/club'
import { adrenaline } from './game'
import { characterRecords, whatIsNext } from './records'

test.each([
  [3, 'P0, P1 and P2. P0 starts.'],
  [6, 'P0, P1, P2, P3, P4 and P5. P0 starts.'],
  [7, 'A match for 3 to 6 players'],
])('in a league of %i, what is next is: %s', (size, next) => {
  expect(whatIsNext(club(size, adrenaline).campaign())).toBe(next)
})

test.each([':D-struct-0R', 'D-Struct-OR', 'destructor '])('%j is :D-struct-0R', (label) => {
  const table = club(3, adrenaline)
  const result = resultOf(table.ids, [30, 20, 10])
  result.sides[0].label = label
  table.record([], [], { result })
  expect(characterRecords(table.campaign()).destructor.figures).toMatchObject({ Best: 30 })
})
