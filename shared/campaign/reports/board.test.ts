import { expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { club } from '../testing/club'
import { boardOf } from './board'
import { momentsOf } from './moments'

const COOPERATIVE = GAMES.find((game) => game.isCooperative)

test('between games the display has the round’s tables, the last results and the table', () => {
  const table = club(5)
  const { tables, byeId, planned } = table.pair()
  const nameOf = (id) => `P${table.ids.indexOf(id)}`
  table.record(tables[0], [2, 7], { planId: planned[0].id })

  const { heading, results, rows, ...board } = boardOf(table.journal.state)
  expect(heading).toBe('Round 1')
  expect(board.tables).toEqual([
    { players: tables[1].map(nameOf).join(' v '), state: 'To play' },
    { players: nameOf(byeId), state: 'Sits out' },
  ])
  expect(results[0].sides).toEqual([
    { name: nameOf(tables[0][1]), score: 7, hasWon: true },
    { name: nameOf(tables[0][0]), score: 2, hasWon: false },
  ])
  expect(rows[0]).toMatchObject({ name: nameOf(tables[0][1]), place: 1, points: 3 })
})

test('a result and the end are moments, and a correction is none', () => {
  const table = club(2)
  function momentsAfter(command) {
    const before = table.journal.state
    table.run(command)
    return momentsOf(before, table.journal.state, command.matchId ?? null)
  }
  const first = table.recording(table.ids, [1, 4])
  expect(momentsAfter(first)).toMatchObject([{ type: 'result', news: 'P1 now leads', view: null }])
  expect(momentsAfter(table.recording(table.ids, [0, 1]))).toMatchObject([{ news: null }])
  expect(
    momentsAfter({
      type: 'correct-result',
      matchId: first.matchId,
      result: first.result,
      title: 'New',
    }),
  ).toEqual([])
  expect(momentsAfter({ type: 'end', ended: true })).toMatchObject([
    { type: 'end', top: { title: 'Champion', names: ['P1'] } },
  ])
})

test('a game that is planned in no round is not called tonight’s', () => {
  const table = club(2, COOPERATIVE)
  const planned = [{ id: table.newId(), title: '', scenarioId: null, playerIds: table.ids }]
  table.run({ type: 'plan', planned })
  expect(boardOf(table.journal.state)).toMatchObject({
    heading: 'Planned',
    tables: [{ players: 'P0 and P1', state: 'To play' }],
  })
})
