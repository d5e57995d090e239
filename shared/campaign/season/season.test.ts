import { describe, expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { matchReport, reportMarkdown } from '../reports/match-report'
import { eventsOf, framesOf } from '../reports/replay'
import { standingsChart } from '../reports/standings-table'
import { newTable } from '../testing/table'
import { toolsOf } from '../../games/tools'
import { planOf } from '../campaign'
import { club, PAIRED, resultOf } from '../testing/club'

describe('standings', () => {
  test('the chart names a match by its own number, though an earlier one is unfinished', () => {
    const table = club(0)
    toolsOf(PAIRED).playAtRandom(table)
    table.undo()
    table.record([table.campaign().players[0].id], [1], { override: true })
    expect(standingsChart(table.journal.state).steps).toEqual(['Start', 'Game 2'])
  })

  test('go by points, then score, and follow a corrected result and its undo', () => {
    const { ids, record, run, rows, undo, journal } = club(3)
    const matchId = record([ids[0], ids[1]], [5, 2])
    record([ids[2], ids[1]], [7, 2])
    expect(rows()).toEqual([
      [1, 'P2', 3],
      [2, 'P0', 3],
      [3, 'P1', 0],
    ])
    run({ type: 'correct-result', matchId, result: resultOf([ids[0], ids[1]], [4, 4]) })
    expect(rows()).toEqual([
      [1, 'P2', 3],
      [2, 'P1', 1],
      [3, 'P0', 1],
    ])
    undo()
    expect(standingsChart(journal.state).series[0]).toEqual({ name: 'P2', values: [0, 0, 3] })
  })

  test('a result for a player who is not in the campaign is refused', () => {
    expect(() => club(1).record(['stranger'], [1])).toThrow('not in this campaign')
  })
})

test('a planned match is reordered, and leaves the plan when it is played', () => {
  const { ids, run, record, journal } = club(2)
  run({
    type: 'plan',
    planned: [...'abc'].map((id) => ({ id, title: '', scenarioId: null, playerIds: ids })),
  })
  run({ type: 'move-plan', id: 'c', to: 0 })
  record(ids, [1, 0], { planId: 'a' })
  expect(planOf(journal.state).map(({ id }) => id)).toEqual(['c', 'b'])
})

describe.each(GAMES)('the chronicle of $name', (game) => {
  const table = newTable(game, 3)
  toolsOf(game).playAtRandom(table)
  const matchId = table.matchId()

  test('a replay ends at the stored match and skips what was undone', () => {
    const before = [...framesOf(table.journal, matchId)]
    expect(before.at(-1).match).toEqual(table.journal.state.matches[matchId])
    table.note('Taken back')
    table.undo()
    expect([...framesOf(table.journal, matchId)]).toEqual(before)
  })

  test('the report’s chart ends at the result, and notes stay text in Markdown', () => {
    table.note('# <b>Bo</b> | [x](y)\n1. *won*')
    const match = table.journal.state.matches[matchId]
    const report = matchReport(table.journal.state, match, eventsOf(table.journal, matchId))
    expect(report.chart?.series.map(({ values }) => values.at(-1))).toEqual(
      game.isCooperative ? undefined : match.result.sides.map(({ score }) => score),
    )
    expect(reportMarkdown(report)).toContain(
      '\\# \\<b\\>Bo\\</b\\> \\| \\[x\\](y)\n\n1\\. \\*won\\*',
    )
  })
})
