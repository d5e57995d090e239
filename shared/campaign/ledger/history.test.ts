import { describe, expect, test } from 'vitest'
import { fightOf, gang, survivors } from '../../games/project-z/testing/fights'
import { finishedMatches } from '../campaign'
import { consequencesOf } from '../reports/consequences'
import { standingsChart } from '../reports/standings-table'
import { standings } from '../season/standings'
import { club, resultOf } from '../testing/club'
import { NOW } from '../testing/table'

const on = (day) => `2025-01-${String(day).padStart(2, '0')}T19:00:00.000Z`
const orderOf = ({ journal }) => finishedMatches(journal.state).map(({ title }) => title)

function redate({ journal }, matchId, date) {
  return { type: 'correct-result', matchId, result: journal.state.matches[matchId].result, date }
}

test('a typed-in game goes after the last one on or before its date, in the chart too', () => {
  const table = club(2)
  table.record(table.ids, [1, 0], { title: 'A', date: on(6) })
  table.record(table.ids, [1, 0], { title: 'B', date: on(20) })
  table.record(table.ids, [0, 1], { title: 'C', date: on(6) })
  table.record(table.ids, [0, 1], { title: 'D', date: on(2) })
  expect(orderOf(table)).toEqual(['D', 'A', 'C', 'B'])

  const { steps, series } = standingsChart(table.journal.state)
  expect(steps).toEqual(['Start', 'Game 4', 'Game 1', 'Game 3', 'Game 2'])
  expect(series[0]).toEqual({ name: 'P0', values: [0, 0, 3, 3, 6] })
  expect(standings(table.journal.state)[0].pointsByMatch).toEqual([3, 6, 6, 6])
})

test('a new date moves a game, as its preview says, and Undo moves it back', () => {
  const table = club(2)
  const [first] = ['A', 'B', 'C'].map((title, day) =>
    table.record(table.ids, [1, 0], { title, date: on(2 * day + 1) }),
  )
  const command = redate(table, first, on(4))
  expect(consequencesOf(table.journal.state, command, NOW).changes).toEqual([
    'A now comes after B.',
  ])
  table.run(command)
  expect(orderOf(table)).toEqual(['B', 'A', 'C'])
  table.undo()
  expect(orderOf(table)).toEqual(['A', 'B', 'C'])
})

describe('in Hold Out', () => {
  function season() {
    const teams = [survivors({ miniatures: 4 }), gang({ miniatures: 4 })]
    const fight = fightOf(teams, { rulings: { 'slain-return': 'hold-out' } })
    fight.run({ type: 'remove-match', matchId: fight.matchId() })
    /** `rolls` are the fates of the Survivors who were Slain, by number. */
    function typeIn(day, rolls = {}) {
      const matchId = `day-${day}`
      const result = resultOf(
        fight.campaign().players.map(({ id }) => id),
        [day % 3, 1],
      )
      result.sides.forEach((side, index) => (side.entrantId = teams[index].id))
      const casualties = Object.keys(rolls).map((number) => `survivors-${number}`)
      fight.run({
        type: 'record',
        matchId,
        title: `Day ${day}`,
        result,
        planId: null,
        date: on(day),
        casualties,
      })
      for (const [number, roll] of Object.entries(rolls)) {
        const amendment = {
          type: 'roll-fates',
          teamId: 'survivors',
          rolls: [{ number: +number, roll }],
        }
        fight.run({ type: 'amend', matchId, amendment })
      }
      return matchId
    }
    return { ...fight, typeIn }
  }
  const DEAD = 1
  const SCARRED = 3
  const RESTING = 4

  test('a recruit stays after the game that it followed, when that game is moved', () => {
    const fight = season()
    const first = fight.typeIn(6, { 3: DEAD })
    fight.enter({ type: 'recruit', number: 3 })
    fight.run(redate(fight, first, '2027-01-01T19:00:00.000Z'))
    const { matches, entries } = fight.journal.state
    expect(entries[0].historyKey[0]).toBeGreaterThan(matches[first].historyKey[0])
    expect(fight.problems()).toEqual([])
  })

  test('deadlier fates count from then on, and points for a win recount the whole table', () => {
    const fight = season()
    fight.typeIn(2, { 1: SCARRED })
    fight.typeIn(8)
    fight.run({
      type: 'set-rulings',
      rulings: { 'hold-out-fates': [4, 0, 0, 2], 'campaign-points': [5, 1] },
    })
    fight.typeIn(5, { 2: SCARRED })
    fight.typeIn(11, { 3: RESTING })
    expect([1, 2, 3].map((number) => fight.miniature(number).condition)).toEqual([
      'ready',
      'ready',
      'dead',
    ])
    expect(fight.problems()).toEqual([])
    expect(standings(fight.journal.state)[0].points).toBe(20)
  })
})
