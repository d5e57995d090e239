import { expect, test } from 'vitest'
import { arena } from '../../testing/arena'
import { moments } from './moments'
import { killshotsOf, leadChart, victoryOf } from './story'

/** The active player kills these from full health, and ends the turn. Gives the moments. */
function kill(game, targets, damage = 11) {
  game.hit(targets, damage)
  const before = game.state()
  game.end()
  return moments(before, game.state(), game.rulings())
}

test('the killshots are told in order, with each change of the lead', () => {
  const game = arena()
  kill(game, 1)
  kill(game, [2, 3], 12)
  const told = killshotsOf(game.state(), game.rulings()).map((one) => [
    `${one.killer.player} > ${one.victim.player}`,
    one.isOverkill,
    one.isDouble,
    one.newLeader?.player,
  ])
  expect(told).toEqual([
    ['violet > sprog', false, false, 'violet'],
    ['sprog > banshee', true, false, undefined],
    ['sprog > dozer', true, true, 'sprog'],
  ])
  const { steps, series } = leadChart(game.state(), game.rulings(), null)
  expect(steps).toEqual(['Start', '1', '2', '3'])
  expect(series.map(({ values }) => values.at(-1))).toEqual(game.points())
})

test('a killshot is a moment that does not say who leads, and the last skull starts the frenzy', () => {
  const game = arena()
  const [first] = kill(game, 1)
  expect(first).toMatchObject({ type: 'killshot', skullsLeft: 4 })
  expect(first.killshot).not.toHaveProperty('newLeader')
  expect(kill(game, 2, 3)).toEqual([])
  game.leaveSkulls(1)
  expect(kill(game, 3).map(({ type }) => type)).toEqual(['killshot', 'frenzy'])
})

test.each([
  [[30, 25], 2, { verb: 'wins', margin: 'by 5 points' }],
  [[30, 30], 2, { verb: 'wins', margin: 'on the tie-break' }],
  [[30, 30], 1, { verb: 'draw', margin: '' }],
])('scores of %j, with the second placed %i', ([first, second], place, words) => {
  const sides = [
    { place: 1, score: first },
    { place, score: second },
  ]
  expect(victoryOf(sides)).toEqual(words)
})
