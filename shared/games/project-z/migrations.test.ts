import { describe, expect, test } from 'vitest'
import { settled } from '../../campaign/ledger/ledger'
import { exportOf } from '../../campaign/reports/export'
import { opened, released } from '../../campaign/testing/released'
import { viewOf } from '../../campaign/view'
import { act, reopened } from '../../journal/testing/toy'
import { projectZ } from './game'
import { miniaturesOf } from './roster/team'

const open = (name) => reopened(opened(released(`project-z/${name}.safehouse`)))
const conditions = (journal, teamId) =>
  miniaturesOf(settled(journal.state).roster.teams[teamId].team).map(
    ({ miniature }) => miniature.condition,
  )

function finish(journal, number) {
  const { id: matchId } = viewOf(journal.state).matches[number - 1]
  for (const type of ['stop', 'finish']) expect(act(journal, { type, matchId }).ok).toBe(true)
  return matchId
}

test.each(['deaths', 'unfinished'])('version 1’s %s exports as it did', (name) => {
  expect(exportOf(open(name).state)).toMatchObject(
    JSON.parse(released(`project-z/${name}.export.json`)),
  )
})

describe('deaths that version 1 carried over', () => {
  test('are the opening balance, which striking out their game leaves alone', () => {
    const journal = open('deaths')
    const before = conditions(journal, 'ann')
    expect(before).toEqual(['ready', 'ready', 'dead', 'ready', 'shocked'])
    const games = () => projectZ.careers(viewOf(journal.state))[0].rows[0][1]
    expect(games()).toBe(2)
    act(journal, { type: 'strike', matchId: viewOf(journal.state).matches[0].id, struck: true })
    expect([conditions(journal, 'ann'), games()]).toEqual([before, 1])
  })

  test('are added to by its unfinished game, which can be struck out', () => {
    const journal = open('deaths')
    const matchId = finish(journal, 3)
    expect(conditions(journal, 'ann')).toEqual(['ready', 'ready', 'dead', 'dead', 'shocked'])
    act(journal, { type: 'strike', matchId, struck: true })
    expect(conditions(journal, 'ann')[3]).toBe('ready')
  })

  test('count for nothing where the campaign’s own ruling is that they return', () => {
    const journal = open('unfinished')
    expect(conditions(journal, 'ann')[1]).toBe('dead')
    expect(
      projectZ.entrants(viewOf(journal.state))[0].characters.some(({ isLost }) => isLost),
    ).toBe(false)
    for (const number of [3, 2]) finish(journal, number)
    expect([new Set(conditions(journal, 'ann')), settled(journal.state).problems]).toEqual([
      new Set(['ready']),
      [],
    ])
  })
})
