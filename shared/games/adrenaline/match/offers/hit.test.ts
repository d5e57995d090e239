import { expect, test } from 'vitest'
import { arena } from '../../testing/arena'
import { hitOffers, lastHitAim, targetsFor } from './hit'

const AT_SPROG = { dealer: null, targets: [1] }

test.each([
  [false, { damage: 3, marks: 1 }],
  [true, { damage: 4, marks: 0 }],
])('damage after marks alone, said to be a new shot: %s', (isNewShot, expected) => {
  const game = arena()
  game.correct(1, { marks: [2, 0, 0, 0] })
  game.play(hitOffers(game.state(), AT_SPROG).marks[0].command)
  const { followsMarks, damage } = hitOffers(game.state(), { ...AT_SPROG, isNewShot })
  game.play(damage[0].command)
  expect({ damage: game.board(1).damage.length, marks: game.board(1).marks[0] }).toEqual(expected)
  expect([followsMarks, damage[0].forecasts[0].tokens]).toEqual([true, expected.damage])
})

test('the hit just dealt can take marks but no more damage, and a second hit converts them', () => {
  const game = arena()
  game.hit(1, 2)
  const last = hitOffers(game.state(), { ...lastHitAim(game.state()), isLastHit: true })
  expect([last.prompt, last.damage]).toEqual(['Any marks for Sprog?', []])
  game.play(last.marks[0].command)
  const second = hitOffers(game.state(), AT_SPROG)
  expect(second.prompt).toBe('At Sprog (+1 from marks)')
  game.play(second.damage[0].command)
  expect(game.board(1).damage).toHaveLength(4)
})

test('each number says whether it kills', () => {
  const game = arena()
  game.hit(1, 8)
  const { damage } = hitOffers(game.state(), { dealer: null, targets: [1, 2] })
  expect(damage.slice(1, 4).map(({ label }) => label)).toEqual([
    '2 damage',
    '3 damage: kill',
    '4 damage: overkill',
  ])
})

test('the targets are the opponents who have not gone home', () => {
  const game = arena()
  game.play({ type: 'go-home', seat: 2, isGone: true })
  expect(targetsFor(game.state(), 0)).toEqual([1, 3])
})
