import { expect, test } from 'vitest'
import { club } from '../../../campaign/testing/club'
import { correctAtRandom } from '../../../campaign/testing/season-model'
import { adrenaline } from '../game'
import { playAtRandom } from '../tools/random-play'

test.each([1, 2, 3])('season %i can be put right in any order, and put back', (seed) => {
  const table = club(0, adrenaline, seed)
  playAtRandom(table)
  const ids = table.campaign().players.map(({ id }) => id)
  table.record(ids.slice(0, 3), [30, 20, 20])
  playAtRandom(table)
  const roster = { seating: ids.slice(0, 3).reverse(), sittingOut: ids.slice(3) }
  table.editRoster({ type: 'seat', ...roster })

  correctAtRandom(table, {
    pointsOf: ({ place }) => [5, 3, 2, 1, 0, 0][place - 1],
    expectRoster: () => expect(table.campaign().roster).toEqual(roster),
  })
})
