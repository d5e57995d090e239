import { expect, test } from 'vitest'
import { carriedOn } from './begin'
import { winners } from '../headline'
import { closingOf } from '../reports/closing'
import { roundsTable, standingsAsText } from '../reports/club-table'
import { standings } from './standings'
import { club, resultOf } from '../testing/club'

/** P0 comes every night and wins two of three; P1 comes once and wins. */
function season() {
  const table = club(3)
  const [regular, guest, other] = table.ids
  table.record([regular, other], [5, 2])
  table.record([regular, other], [4, 2])
  table.record([regular, guest], [1, 9])
  return table
}

test.each([
  [{ type: 'total' }, 'P0 6, P1 3, P2 0'],
  [{ type: 'average' }, 'P1 3, P0 2, P2 0'],
  [{ type: 'best', count: 1 }, 'P1 3, P0 3, P2 0'],
  [{ type: 'best', count: 9 }, 'P0 6, P1 3, P2 0'],
])('ranked by %j the table is %s', (ranking, expected) => {
  const { run, journal } = season()
  run({ type: 'set-rulings', rulings: { 'minimum-attendance': 'none', 'tie-break': 'score' } })
  run({ type: 'set-ranking', ranking: { type: 'best', count: 2 } })
  run({ type: 'set-ranking', ranking })
  const rows = standings(journal.state)
  expect(rows.map(({ name, points }) => `${name} ${points}`).join(', ')).toBe(expected)
  expect(rows.map(({ place }) => place)).toEqual([1, 2, 3])
  expect(closingOf(journal.state).top.names).toEqual([expected.slice(0, 2)])
  expect(carriedOn(journal.state, false).ranking).toEqual(ranking)
})

test('the grid has the latest round first, and leaves an absence blank', () => {
  expect(roundsTable(season().journal.state)).toMatchObject({
    columns: ['Player', 'Points', 'Round 3', 'Round 2', 'Round 1'],
    rows: [
      ['P0', 6, 0, 3, 3],
      ['P1', 3, 3, '', ''],
      ['P2', 0, '', 0, 0],
    ],
  })
})

test('the text for a chat has a line for each player', () => {
  expect(standingsAsText(season().journal.state).split('\n').slice(1)).toEqual([
    '1. P0: 6 (3 played)',
    '2. P1: 3 (1 played)',
    '3. P2: 0 (2 played)',
  ])
})

test('the trail names the winner alone, passing over a side that is not ranked', () => {
  const { journal, ids } = club(3)
  const result = resultOf(ids, [9, 5, 2])
  expect(winners(journal.state, result)).toBe('Won: P0 (9)')
  expect(winners(journal.state, resultOf(ids, [5, 5, 2]))).toBe('Drew: P0 (5) and P1 (5)')
  expect(winners(journal.state, resultOf(ids, [5, 5, 2]), 20)).toBe('Drew: 2 of 3 players')
  expect(winners(journal.state, result, 5)).toBe('Won: P0 (9)')
  const served = { ...result.sides[0], playerId: null, isUnranked: true }
  expect(winners(journal.state, { sides: [served, ...result.sides] })).toBe('Won: P0 (9)')
})
