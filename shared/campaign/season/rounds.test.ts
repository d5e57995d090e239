import { describe, expect, test } from 'vitest'
import { adrenaline } from '../../games/adrenaline/game'
import { planOf } from '../campaign'
import { closingOf } from '../reports/closing'
import { meetingsTable } from '../reports/club-table'
import { moversIn, standingsTable } from '../reports/standings-table'
import { club } from '../testing/club'
import { openFixtures, roundNoteFor } from './desk'
import { progressOf, stillOpen } from './progress'
import { currentRound, doubleBookings, roundsOf } from './rounds'

const gamesByRound = ({ journal }) => roundsOf(journal.state).map(({ matches }) => matches.length)
const notes = ({ journal }) =>
  standingsTable(journal.state).rows.map((row) => [row[0], row[1], row.at(-1)])

describe('rounds', () => {
  test.each([
    ['a week later', '2026-01-08', 'Round 2', 1],
    ['the same evening', '2026-01-01', 'Round 1', 0],
  ])('with a game still open, a round that is paired %s', (_, date, current, putOff) => {
    const table = club(5)
    table.record(table.pair(undefined, false, '2026-01-01').tables[0], [1, 0])
    table.pair(undefined, false, date)
    expect(currentRound(table.journal.state).name).toBe(current)
    expect(openFixtures(table.journal.state).postponed).toHaveLength(putOff)
  })

  test('a postponed game waits in its round, and only the group ends the season', () => {
    const table = club(4)
    const { journal } = table
    table.run({ type: 'set-length', length: { type: 'rounds', rounds: 2 } })
    const [putOff, ...others] = [table.pair(), table.pair()].flatMap(({ planned }) => planned)
    for (const { playerIds } of others) table.record(playerIds, [1, 0])
    expect(progressOf(journal.state).hasRunItsLength).toBe(false)
    expect(openFixtures(journal.state).postponed).toMatchObject([{ id: putOff.id }])
    expect(stillOpen(journal.state)).toEqual([
      expect.stringMatching(/^The game of P\d and P\d has not/),
    ])
    table.record(putOff.playerIds, [1, 0])
    expect(gamesByRound(table)).toEqual([2, 2])
    expect([progressOf(journal.state).hasRunItsLength, journal.state.ended]).toEqual([true, false])
  })

  test('a late joiner changes no round, and plays from the next', () => {
    const table = club(4)
    for (const one of table.pair().tables) table.record(one, [1, 0])
    const { rounds } = table.journal.state
    const late = table.addPlayer('Late')
    expect(table.journal.state.rounds).toBe(rounds)
    table.record([late, table.ids[0]], [1, 0])
    expect(gamesByRound(table)).toEqual([2, 1])
    expect(table.pair().number).toBe(3)
  })

  test('a game is moved to another round, and leaves its fixture open', () => {
    const table = club(4)
    const [{ id, playerIds }] = table.pair().planned
    const matchId = table.record(playerIds, [1, 0])
    table.run({ type: 'set-round', matchId, roundId: 'new' })
    expect(gamesByRound(table)).toEqual([0, 1])
    expect(planOf(table.journal.state).map((one) => one.id)).toContain(id)
  })

  test('a game that is played after all takes the place of its walkover', () => {
    const table = club(4)
    const [{ id, playerIds }] = table.pair().planned
    table.run({
      type: 'settle-fixture',
      id,
      settlement: { type: 'walkover', winnerId: playerIds[0] },
    })
    table.record(playerIds, [0, 1])
    expect([gamesByRound(table), table.rows().map((row) => row[2])]).toEqual([[1], [3, 0, 0, 0]])
  })

  test('restoring a game that was entered again is pointed out', () => {
    const table = club(4)
    const [players] = table.pair().tables
    const matchId = table.record(players, [1, 0])
    table.run({ type: 'strike', matchId, struck: true })
    table.record(players, [1, 0])
    expect(doubleBookings(table.journal.state)).toEqual([])
    table.run({ type: 'strike', matchId, struck: false })
    expect(doubleBookings(table.journal.state)).toEqual([
      expect.objectContaining({ when: 'In Round 1', text: expect.stringContaining('two games') }),
    ])
  })

  test('one stray game does not put off the round that is planned', () => {
    const table = club(6)
    const [[one], [other]] = table.pair().tables
    table.record([one, other], [1, 0])
    expect(currentRound(table.journal.state).name).toBe('Round 1')
  })

  test('a night takes its first result’s date, and a corrected date moves a match in one action', () => {
    const table = club(6, adrenaline)
    const playerIds = table.ids.slice(0, 3)
    const round = { number: 1, byeId: null, date: '2026-03-17' }
    table.run({
      type: 'plan',
      planned: [{ id: 'p', title: '', scenarioId: null, playerIds, round }],
    })
    const on = (day) => ({ date: `${day}T12:00:00.000Z`, day })
    table.record(playerIds, [3, 2, 1], on('2026-03-10'))
    const matchId = table.record(playerIds, [3, 2, 1], on('2026-03-11'))
    const dates = () => roundsOf(table.journal.state).map(({ date }) => date)
    const { result } = table.journal.state.matches[matchId]
    table.run({ type: 'correct-result', matchId, result, ...on('2026-03-10') })
    expect(dates()).toEqual(['2026-03-10'])
    table.undo()
    expect(dates()).toEqual(['2026-03-10', '2026-03-11'])
    expect(table.journal.state.matches[matchId].startedAt).toContain('03-11')
  })

  test('two tables a night, past midnight and typed in late, make one night each', () => {
    const table = club(6, adrenaline)
    const play = (from, date, day) =>
      table.record(table.ids.slice(from, from + 3), [3, 2, 1], { date, day })
    table.run({ type: 'set-length', length: { type: 'nights', nights: 3 } })
    play(0, '2026-03-10T22:00:00.000Z', '2026-03-10')
    play(3, '2026-03-11T01:00:00.000Z', '2026-03-10')
    play(0, '2026-03-17T20:00:00.000Z')
    play(3, '2026-03-18T01:00:00.000Z')
    expect(progressOf(table.journal.state)).toMatchObject({ played: 2, hasRunItsLength: false })
    play(0, '2026-03-03T12:00:00.000Z', '2026-03-03')
    expect(gamesByRound(table)).toEqual([1, 2, 2])
    expect(progressOf(table.journal.state).hasRunItsLength).toBe(true)
  })
})

describe('the table', () => {
  test('a bye and a walkover earn a win’s points once the round has begun, and are on show', () => {
    const table = club(3)
    const { planned, byeId } = table.pair()
    expect(table.rows().map((row) => row[2])).toEqual([0, 0, 0])
    const [{ id, playerIds }] = planned
    const walkover = (winnerId) => ({
      type: 'settle-fixture',
      id,
      settlement: { type: 'walkover', winnerId },
    })
    expect(table.ask(walkover(byeId)).ok).toBe(false)
    table.run(walkover(playerIds[0]))
    expect(table.rows().map((row) => row[2])).toEqual([3, 3, 0])
    expect(
      notes(table)
        .map((row) => row[2])
        .sort(),
    ).toEqual(['', '1 bye', '1 walkover'])
    table.run({ type: 'set-rulings', rulings: { 'bye-points': 'none', 'walkover-points': 'none' } })
    expect(table.rows().map((row) => row[2])).toEqual([0, 0, 0])
  })

  test('level players go by the game between them before VP', () => {
    const table = club(3)
    const [ann, bo, cy] = table.ids
    table.record([ann, bo], [2, 1])
    table.record([bo, cy], [9, 0])
    expect(notes(table).slice(0, 2)).toEqual([
      [1, 'P0', 'ahead on their meetings'],
      [2, 'P1', ''],
    ])
    expect(meetingsTable(table.journal.state).rows[1]).toEqual(['P1', 'lost 1', '', 'won 1'])
    table.run({ type: 'set-rulings', rulings: { 'tie-break': 'score' } })
    expect(table.rows()[0]).toEqual([1, 'P1', 3])
    expect(moversIn(table.journal.state)).toEqual([
      { name: 'P1', places: 1 },
      { name: 'P0', places: -1 },
    ])
  })

  test('by average, one win does not make a champion', () => {
    const table = club(3)
    const [regular, other, visitor] = table.ids
    table.run({ type: 'set-ranking', ranking: { type: 'average' } })
    table.record([visitor, regular], [5, 0])
    for (const score of [1, 1]) table.record([regular, other], [score, 0])
    expect(closingOf(table.journal.state).top.names).toEqual(['P0'])
    expect(notes(table).at(-1)).toEqual(['–', 'P2', 'too few rounds'])
  })

  test('a penalty counts, shows its reason, and can be taken back', () => {
    const table = club(2)
    table.record(table.ids, [1, 0])
    table.run({
      type: 'adjust-points',
      id: 'late',
      playerId: table.ids[0],
      points: -4,
      reason: 'Late',
    })
    expect(notes(table)).toEqual([
      [1, 'P1', ''],
      [2, 'P0', '−4: Late'],
    ])
    table.run({ type: 'remove-adjustment', id: 'late' })
    expect(table.rows()[0]).toEqual([1, 'P0', 3])
  })

  test('Adrenaline can give a point for playing and one for each player beaten', () => {
    const table = club(4, adrenaline)
    table.run({ type: 'set-rulings', rulings: { 'league-scoring': 'beaten' } })
    table.record(table.ids, [9, 5, 5, 1])
    expect(table.rows().map((row) => row[2])).toEqual([4, 2, 2, 1])
  })
})

test('set-up names the round that a game will count in, and tells two friends nothing', () => {
  const noteOf = (app, playerIds) => roundNoteFor(app.journal.state, null, { playerIds })
  const friends = club(2)
  expect(noteOf(friends, friends.ids)).toBeNull()
  const app = club(4)
  const [ann, bo, cy, dee] = app.ids
  app.record([ann, bo], [1, 0])
  expect(noteOf(app, [cy, dee])).toBe('Counts in Round 1')
  expect(noteOf(app, [ann, cy])).toBe('Begins Round 2')
})
