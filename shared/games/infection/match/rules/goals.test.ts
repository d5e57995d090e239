import { expect, test } from 'vitest'
import { momentsOf } from '../../../../campaign/reports/moments'
import { publicMatch, viewSeenBy } from '../../../../campaign/reports/seen'
import { tableView } from '../../../../campaign/reports/table-view'
import { THE_TABLE } from '../../../../core/privacy'
import { blankStage } from '../../data/stage'
import { infection } from '../../game'
import { readRoster } from '../../roster/stored'
import { journey } from '../../testing/journey'
import { eveningsOf } from '../words/recap'

const achieve = (who) => ({ type: 'close-goal', who, goalId: 'goal', status: 'achieved' })
const share = (who) => ({ type: 'share-goal', who, goalId: 'goal' })
const matchOf = (table) => table.campaign().matches.at(-1)
const displayOf = (table) => tableView(table.journal.state, matchOf(table))

test('an achieved Goal that is made public is shown and told, until that is undone', () => {
  const table = journey()
  expect(table.attempt(share('a')).kind).toBe('impossible')
  for (const who of 'ab') table.play(achieve(who))
  const before = table.journal.state
  expect(table.play(share('a')).text).not.toContain('ZEBRA')
  expect(momentsOf(before, table.journal.state, table.matchId())).toMatchObject([
    { type: 'goal', who: { name: 'A' }, text: 'ZEBRA goal' },
  ])
  expect(displayOf(table).view.told).toEqual([{ title: 'A’s Goal', text: 'ZEBRA goal' }])
  const { state } = publicMatch(table.journal.state, matchOf(table))
  expect(eveningsOf(state)[0].lines.slice(1)).toEqual([
    'A achieved a Personal Goal: “ZEBRA goal”',
    'B achieved a Personal Goal.',
  ])
  table.undo()
  expect(JSON.stringify(displayOf(table))).not.toContain('ZEBRA')
})

test('it stays public in later journeys and seasons, and one that was kept private stays so', () => {
  const table = journey()
  for (const command of [achieve('a'), achieve('b'), share('a'), { type: 'end-journey' }]) {
    table.play(command)
  }
  table.finish()
  const next = readRoster(infection.nextSeason(table.campaign().roster), [])
  expect(next.survivors.a.goals[0].isPublic).toBe(true)
  table.start({
    title: '',
    from: 'Home',
    survivorIds: ['a', 'b'],
    stages: [blankStage('on', 'Dam')],
  })
  const { a, b } = viewSeenBy(THE_TABLE, table.journal.state).roster.survivors
  expect([a.goals[0].text, b.goals[0].text]).toEqual(['ZEBRA goal', ''])
  expect(table.attempt(share('b')).message).toMatch(/on this journey/)
})

test('a told secret stays in the view of every phone after play has moved on', () => {
  const table = journey().fight()
  table.play({
    type: 'reveal',
    who: 'a',
    telling: { secretId: 'secret', text: '', cost: 'weapon' },
  })
  table.play({ type: 'end-fight' })
  expect(displayOf(table).view.told).toEqual([{ title: 'A’s secret', text: 'ZEBRA secret' }])
})
