import { expect, test } from 'vitest'
import { projectZ } from '../../game'
import { SCENARIOS } from '../../scenarios/built-in'
import { fightOf, gang, survivors } from '../../testing/fights'
import { hasSeatFor, dealSurvival, seatTeams, takeZone, zoneNames } from './seating'

const teams = ['a', 'b', 'c'].map((id) => ({ team: { id } }))

test('teams pick zones in the order of initiative, and swap for one that is taken', () => {
  const seats = seatTeams(teams, ['c'], { c: 1, a: 1 })
  expect(seats.map(({ team, zone }) => team.id + zone)).toEqual(['c1', 'a0', 'b2'])
  expect(takeZone(seats, seats[2], 1)).toEqual({ a: 0, b: 1, c: 2 })
  expect(zoneNames(SCENARIOS[4], seats)).toEqual(['Attacker', 'Defender', 'Green'])
  expect(['d', 'e'].map((id) => hasSeatFor(['a', 'b', 'c', 'd'], id))).toEqual([true, false])
})

test('two teams cannot start in one zone', () => {
  const fight = fightOf([survivors({}), gang({})])
  const seats = fight.state().sides.map(({ teamId }) => ({ teamId, zone: 1, survival: null }))
  const setup = { scenario: 'parking-lot', layout: null, seats }
  expect(projectZ.start(setup, fight.campaign(), fight.rulings()).rule).toBe('Deployment')
})

test.each([
  [20, 5],
  [7, 3],
])('a deck of %i Survival cards deals two teams %i each, none twice', (size, share) => {
  const deck = Array.from({ length: size }, (_, id) => ({ id }))
  const { a, b } = dealSurvival(deck, ['a', 'b'], () => 0.5)
  expect([a.length, b.length, new Set([...a, ...b]).size]).toEqual([share, share, 2 * share])
})
