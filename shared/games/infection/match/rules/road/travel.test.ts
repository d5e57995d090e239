import { expect, test } from 'vitest'
import { defaultRulings } from '../../../../../core/rulings'
import { blankStage } from '../../../data/stage'
import { infection } from '../../../game'
import { groupMarkdown } from '../../../roster/markdown'
import { blankSheet } from '../../../roster/sheet'
import { membersOf } from '../../../roster/state'
import { RULINGS } from '../../../rulings'
import { brute, journey } from '../../../testing/journey'
import { promptOf } from '../../words/prompts'

const usual = defaultRulings(RULINGS)
const nfa = (type, who, die, more = {}) => ({ type, who, die, nudge: null, ...more })
const arrive = (stage, onward = null) => ({ type: 'arrive', stage, onward })

test.each([
  [3, 9],
  [5, 15],
])('%i tokens a Survivor make a pool of %i, and noise adds one', (each, pool) => {
  const table = journey({ rulings: { 'tokens-per-survivor': each } })
  table.play({ type: 'noise' })
  expect(table.state().pool).toBe(pool + 1)
})

test.each([
  [5, null, 9],
  [6, null, 10],
  [6, 5, 9],
  [6, 6, 11],
])('an NFA roll of %i, averted with %s, leaves %i in the pool', (die, second, pool) => {
  const table = journey()
  table.play(nfa('test', 'a', die, { to: null }))
  if (second) table.play(nfa('avert', 'b', second))
  expect(table.state().pool).toBe(pool)
  expect(table.attempt(arrive(0)).ok).toBe(pool !== 11)
})

test('a re-rolled test takes its token back and gives the First Aid', () => {
  const table = journey()
  table.set('b', 'hits', 3)
  table.play(nfa('test', 'a', 9, { to: 'b' }))
  table.play({ type: 'reroll', who: null, die: { type: 'test' }, value: 2 })
  expect([table.state().pool, table.hits()]).toEqual([9, [0, 1, 0]])
})

test('a Fight draws on the pool, more only if overruled, and leftovers return', () => {
  const table = journey().fight({ tokens: 4 })
  const more = { type: 'reinforce', tokens: 6, specials: [brute], equipment: [] }
  expect(table.attempt(more).kind).toBe('rule')
  table.play(more, { override: true })
  expect([table.state().pool, table.state().fight.tokens]).toEqual([0, 10])
  table.play({ type: 'end-fight' })
  expect(table.state().pool).toBe(10)
})

test.each([
  ['bruised', [1, 1, 0]],
  ['all', [0, 0, 0]],
  ['one', [2, 0, 0]],
])('resting by the ruling %s leaves %j', (rest, hits) => {
  const table = journey({ rulings: { 'safe-house-rest': rest } })
  table.set('a', 'hits', 3)
  table.set('b', 'hits', 1)
  table.play(arrive(0))
  expect(table.hits()).toEqual(hits)
})

test.each([
  ['three', 3],
  ['four', 4],
  ['five', 5],
])('with %s boxes, hit %i kills', (boxes, fatal) => {
  const table = journey({ rulings: { 'health-boxes': boxes } })
  table.set('a', 'hits', fatal - 1)
  expect(table.survivor('a').death).toBeNull()
  table.set('a', 'hits', fatal)
  expect(table.survivor('a').death).not.toBeNull()
})

test('an abandoned Goal gives a Revelation and is closed for good', () => {
  const table = journey()
  const close = (status) => ({ type: 'close-goal', who: 'a', goalId: 'goal', status })
  table.play(close('abandoned'))
  expect([table.survivor('a').slots, table.attempt(close('achieved')).ok]).toEqual([3, false])
})

test('a newcomer waits for the Fight to end, and a shared name is told apart', () => {
  const table = journey().fight()
  const join = { type: 'join', sheet: { ...blankSheet('d', usual), name: 'A' }, player: '' }
  expect(table.attempt(join).kind).toBe('rule')
  table.play({ type: 'end-fight' })
  expect(table.play(join).text).toBe('A (2) joins the journey')
})

test('an unplanned Safe House puts the Rescue point a stage further on', () => {
  const table = journey({ stages: [blankStage('only', 'Pier')] })
  table.play(arrive(0, 'more'))
  expect(table.state().stages.map(({ name }) => name)).toEqual(['Safe House 1', 'Pier'])
  expect(table.attempt({ type: 'remove-stage', stageId: 'more' }).ok).toBe(false)
})

test('one who is left behind is not named among those who made it', () => {
  const table = journey({ stages: [blankStage('one', 'Pier')] })
  table.set('b', 'isolated', 1)
  table.play({ ...arrive(0), madeIt: [] })
  expect(promptOf(table.state(), usual).detail).toBe('A and C made it. Left behind: B.')
})

test('the ending says who lived, and death carries over', () => {
  const table = journey()
  table.set('a', 'hits', 4)
  table.set('a', 'kills', 20)
  table.play(arrive(0))
  table.play({ type: 'set-out', stage: 1 })
  table.play(arrive(1))
  table.finish()
  const campaign = table.campaign()
  const places = campaign.matches[0].result.sides.map(({ verdict, place }) => `${verdict} ${place}`)
  expect(places).toEqual(['loss 3', 'win 1', 'win 1'])
  expect(campaign.roster.survivors.a.dead).toBe(true)
  expect(infection.careers(campaign)[0].rows[0]).toEqual([
    'A',
    '',
    1,
    0,
    20,
    0,
    0,
    'Died: The story',
  ])
})

test('no Goal, untold secret, note or unmet Special reaches a shared surface', () => {
  const hidden = { notes: 'ZEBRA', specials: [{ ...brute, name: 'ZEBRA' }] }
  const stage = { ...blankStage('one', 'Pier'), ...hidden }
  const table = journey({ stages: [stage] })
  table.play({ type: 'save-stage', stage: { ...stage, ha: 6 }, index: 0 })
  table.play({ type: 'close-goal', who: 'a', goalId: 'goal', status: 'achieved' })
  table.play({ type: 'close-goal', who: 'b', goalId: 'goal', status: 'abandoned' })
  table.fight({ specials: [{ ...brute, id: 'met', notes: 'ZEBRA' }] })
  const midFight = infection.publicView(table.state(), usual)
  table.play({ type: 'end-fight' })
  table.play(arrive(0))
  table.finish()
  const campaign = table.campaign()
  const log = Array.from({ length: table.journal.lastSeq }, (_, n) => table.journal.entry(n + 1))
  const shared = JSON.stringify([
    midFight,
    log.map(({ text, events }) => [text, events]),
    infection.report(table.state(), usual),
    infection.careers(campaign),
    infection.whatIsNext(campaign),
    infection.entrants(campaign),
    infection.honours(campaign),
    groupMarkdown('Us', membersOf(campaign.roster), () => ''),
  ])
  expect(shared).toContain('Brute')
  expect(shared).not.toContain('ZEBRA')
})

test('a save that names a stranger fails the schema', () => {
  const state = structuredClone(journey().fight().state())
  state.fight.fighters[0].id = 'nobody'
  expect(infection.schemas.state.safeParse(state).success).toBe(false)
})
