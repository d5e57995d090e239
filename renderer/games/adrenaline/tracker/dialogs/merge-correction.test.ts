import { expect, test } from 'vitest'
import { emptyBoard } from '@shared/games/adrenaline/data/board'
import { mergeBoard } from './merge-correction'

const OPENED = { ...emptyBoard(3), damage: [1, 1] }

test.each([
  ['a hit, after a token is taken off', { damage: [1] }, { damage: [1, 1, 2] }, { damage: [1, 2] }],
  ['an undo, after a token is added', { damage: [1, 1, 2] }, { damage: [] }, { damage: [2] }],
  ['the same token', { damage: [1, 1, 2] }, { damage: [1, 1, 2] }, { damage: [1, 1, 2] }],
  ['a mark from another seat', { marks: [0, 2, 0] }, { marks: [0, 0, 1] }, { marks: [0, 2, 1] }],
  [
    'the board’s scoring',
    { damage: [1, 1, 2], adjustment: 3 },
    { damage: [], deaths: 1 },
    { damage: [], deaths: 1, adjustment: 3 },
  ],
])('a board that is being corrected takes in %s', (_, edited, played, merged) => {
  expect(mergeBoard(OPENED, { ...OPENED, ...edited }, { ...OPENED, ...played })).toEqual({
    ...OPENED,
    ...merged,
  })
})
