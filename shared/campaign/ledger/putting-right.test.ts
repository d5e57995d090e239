import { describe, expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { stepLabels } from '../../journal/log'
import { reopened } from '../../journal/testing/toy'
import { finishedMatches, matchesOf, matchOf, playersOf } from '../campaign'
import { headline } from '../headline'
import { consequencesOf } from '../reports/consequences'
import { exportOf } from '../reports/export'
import { matchReport } from '../reports/match-report'
import { eventsOf } from '../reports/replay'
import { tableView } from '../reports/table-view'
import { standings } from '../season/standings'
import { club, resultOf } from '../testing/club'
import { NOW } from '../testing/table'

const FREE_FOR_ALL = GAMES.find(({ seats, isCooperative }) => !seats.paired && !isCooperative)

describe('a result that is typed in', () => {
  const { ids, recording, ask } = club(3)
  const [a, b] = ids
  const placed = (...places) => ({
    result: {
      sides: resultOf([a, b], [3, 5]).sides.map((side, index) => ({
        ...side,
        place: places[index],
      })),
    },
  })

  test.each([
    ['one player twice', recording([a, a], [5, 1]), 'rule', 'P0 is in this result twice'],
    ['one player alone', recording([a], [5]), 'rule', 'not 1'],
    ['too many players', recording(Array(5).fill(null), [1, 2, 3, 4, 5]), 'rule', 'not 5'],
    ['nobody first', recording([], [], placed(2, 2)), 'impossible', 'cannot be 2nd'],
    [
      'a lower score placed higher',
      recording([], [], placed(1, 2)),
      'rule',
      'P0 is placed above P1',
    ],
    [
      'a casualty who was not there',
      recording([a, b], [1, 0], { casualties: ['x'] }),
      'impossible',
      'did not take part',
    ],
  ])('with %s is refused', (_, command, kind, words) => {
    expect(ask(command)).toMatchObject({ kind, message: expect.stringContaining(words) })
    expect(ask({ ...command, override: true }).ok).toBe(kind === 'rule')
  })

  test('takes its outcomes from its places, and second of three has not lost', () => {
    const table = club(3, FREE_FOR_ALL)
    const result = resultOf(table.ids, [30, 30, 4])
    result.sides[1].place = 2
    const matchId = table.record([], [], { result })
    const { state } = table.journal
    expect(standings(state).map(({ verdicts }) => verdicts.win)).toEqual([1, 0, 0])
    expect(headline(state, matchOf(state, matchId).result)).toBe(
      'Won: P0 (30). 2nd: P1 (30). 3rd: P2 (4)',
    )
  })

  test('has its own date, and is listed by it', () => {
    const table = club(2)
    const tonight = table.record(table.ids, [1, 0])
    const lastWeek = table.record(table.ids, [1, 0], { date: '2025-12-25T12:00:00.000Z' })
    expect(finishedMatches(table.journal.state).map(({ id }) => id)).toEqual([lastWeek, tonight])
  })
})

test('a match or a player made by mistake is removed, and its number is not used again', () => {
  const { ids, record, run, ask, addPlayer, journal } = club(2)
  const matchId = record(ids, [1, 0])
  expect(ask({ type: 'remove-player', id: ids[1] }).message).toContain('P1 played in Typed in')
  run({ type: 'remove-match', matchId })
  run({ type: 'remove-player', id: ids[1] })
  record([ids[0], addPlayer('New')], [1, 0])
  const { players, matches } = exportOf(journal.state).campaign
  const numbers = (all) => Object.values(all).map(({ number }) => number)
  expect([numbers(players), numbers(matches)]).toEqual([[1, 3], [2]])
})

test('a correction says what it will change, and changes nothing yet', () => {
  const { ids, record, journal } = club(2)
  const matchId = record(ids, [5, 2])
  const command = { type: 'correct-result', matchId, result: resultOf(ids, [5, 6]) }
  expect(consequencesOf(journal.state, command, NOW).changes).toEqual([
    'P1 goes from 0 to 3 points, and from 2nd to 1st.',
    'P0 goes from 3 to 0 points, and from 1st to 2nd.',
  ])
  expect(standings(journal.state)[0].name).toBe('P0')
})

test('among companions, a correction says whose score will change', () => {
  const { ids, record, journal } = club(
    2,
    GAMES.find(({ isCooperative }) => isCooperative),
  )
  const command = {
    type: 'correct-result',
    matchId: record(ids, [5, 2]),
    result: resultOf(ids, [5, 4]),
  }
  expect(consequencesOf(journal.state, command, NOW).changes).toEqual(['Kills for P1: 4 (was: 2).'])
})

test('taking the only result away puts nobody first', () => {
  const { ids, record, journal } = club(2)
  const command = { type: 'strike', matchId: record(ids, [5, 2]), struck: true }
  expect(consequencesOf(journal.state, command, NOW).changes).toEqual([
    'P0 goes from 3 to 0 points.',
  ])
})

describe.each(GAMES)('$name', (game) => {
  const tools = toolsOf(game)
  function played() {
    const table = club(0, game)
    tools.playAtRandom(table)
    const matchId = table.matchId()
    const report = () =>
      matchReport(
        table.journal.state,
        matchOf(table.journal.state, matchId),
        eventsOf(table.journal, matchId),
      )
    return { ...table, matchId, report, match: () => matchOf(table.journal.state, matchId) }
  }

  test('the table display heads a result with the first outcome alone', () => {
    const { journal, match } = played()
    const [first] = headline(journal.state, match().result).split('. ')
    expect(tableView(journal.state, match()).headline).toBe(first)
  })

  test('a match that is struck out counts for nothing until it is restored', () => {
    const { run, matchId, journal, campaign } = played()
    const before = exportOf(journal.state)
    run({ type: 'strike', matchId, struck: true })
    expect(exportOf(journal.state).campaign.matches[matchId]).toMatchObject({
      status: 'abandoned',
      struck: true,
    })
    expect(standings(journal.state).filter((row) => row.played)).toEqual([])
    expect([
      game.careers(campaign()).flatMap(({ rows }) => rows),
      game.honours(campaign()),
    ]).toEqual([[], []])
    run({ type: 'strike', matchId, struck: false })
    expect(exportOf(journal.state)).toEqual(before)
  })

  test('a match that is reopened and finished again keeps its place', () => {
    const { run, matchId, journal } = played()
    const before = journal.state.matches[matchId]
    run({ type: 'reopen', matchId })
    expect(standings(journal.state).filter((row) => row.played)).toEqual([])
    run({ type: 'finish', matchId })
    expect(journal.state.matches[matchId]).toEqual(before)
  })

  test('a corrected report agrees with itself, and says so', () => {
    const { run, matchId, match, report } = played()
    const sides = match().result.sides.map((side) => ({ ...side, score: side.score + 7 }))
    run({ type: 'correct-result', matchId, result: { sides }, override: true })
    const { chart, result } = report()
    expect(result.title).toBe('Result, as corrected')
    if (game.isCooperative) return expect(chart).toBeNull()
    expect(chart.steps.at(-1)).toBe('Corrected')
    expect(chart.series.map(({ values }) => values.at(-1))).toEqual(sides.map(({ score }) => score))
  })

  test('a player who is renamed has one name in an old report', () => {
    const { run, match, report } = played()
    const { playerId: id } = match().result.sides.find(({ playerId }) => playerId)
    run({ type: 'rename-player', id, name: 'ZEBRA' })
    const renamed = JSON.stringify([report(), match().state])
    run({ type: 'rename-player', id, name: 'QUAGGA' })
    expect(JSON.stringify([report(), match().state])).toBe(renamed.replaceAll('ZEBRA', 'QUAGGA'))
    expect(JSON.stringify(match().state)).toContain('QUAGGA')
  })

  test('a match can be stopped and scored wherever it stands', () => {
    const table = club(0, game)
    let stops = 0
    function play(...args) {
      const matchId = table.matchId()
      if (game.unfinished(table.state()) && table.journal.lastSeq % 5 === 0) {
        table.run({ type: 'stop', matchId })
        table.finish()
        table.undo()
        table.undo()
        stops++
      }
      return table.play(...args)
    }
    tools.playAtRandom({ ...table, play })
    expect(stops).toBeGreaterThan(3)
  })

  test('two unfinished matches are played and undone side by side, across a restart', () => {
    const table = club(0, game)
    const { journal } = table
    const states = []
    const stateOf = (id) => table.journal.state.matches[id]
    const ids = [1, 2].map(() => {
      tools.playAtRandom(table)
      const match = table.matchId()
      while (stateOf(match).status !== 'playing') table.undo({ match })
      return match
    })
    for (let round = 0; round < 10; round++) {
      for (const [index, match] of ids.entries()) {
        const other = stateOf(ids[1 - index])
        states.push([match, stateOf(match)])
        table.undo({ match })
        expect(stateOf(ids[1 - index])).toBe(other)
      }
    }
    table.addPlayer('Late')
    expect(stepLabels(journal, 'outside')).toEqual({ undo: 'Late joins', redo: null })
    for (const match of ids) {
      expect(stepLabels(reopened(journal), { match })).toEqual(stepLabels(journal, { match }))
    }
    for (const [match, state] of states.reverse()) {
      table.redo({ match })
      expect(stateOf(match)).toEqual(state)
    }
    expect(playersOf(journal.state).at(-1).name).toBe('Late')
  })

  test('undo in a match stops at its start, which is undone outside only once all play is', () => {
    const { undo, matchId: match, journal } = played()
    expect(undo('outside')).toContain('is finished')
    expect(() => undo('outside')).toThrow(matchOf(journal.state, match).title)
    while (stepLabels(journal, { match }).undo) undo({ match })
    expect(matchesOf(journal.state)).toHaveLength(1)
    undo('outside')
    expect(matchesOf(journal.state)).toEqual([])
  })
})

test('an undo that would take away a player whom a result names is refused', () => {
  const { ids, record, run, addPlayer, undo, journal } = club(2)
  const matchId = record(ids, [1, 0])
  const late = addPlayer('Late')
  run({ type: 'correct-result', matchId, result: resultOf([ids[0], late], [1, 0]) })
  run({ type: 'remove-player', id: ids[1] })
  expect(() => undo({ match: matchId })).toThrow('Typed in needs P1')
  undo('outside')
  undo({ match: matchId })
  expect(matchOf(journal.state, matchId).result.sides[1].playerId).toBe(ids[1])
})
