import { expect, test } from 'vitest'
import { eventsOf, framesOf } from '../../../../campaign/reports/replay'
import { logPage, stepLabels } from '../../../../journal/log'
import { blankStage } from '../../data/stage'
import { infection } from '../../game'
import { contentsOf } from '../../notebook/contents'
import { sheetOf } from '../../roster/sheet'
import { brute, journey, shot } from '../../testing/journey'

const viewOf = (table) => infection.publicView(table.state(), table.rulings())
const attend = (who, isHere) => ({ type: 'attend', who, isHere })
const jot = (id, text, forRecap) => ({ type: 'jot', jot: { id, text, forRecap } })
const tell = (who) => ({
  type: 'reveal',
  who,
  telling: { secretId: 'secret', text: '', cost: 'isolated' },
})

test('the recap tells the last evening alone, and follows corrections', () => {
  const table = journey({
    sheets: { b: { secrets: [{ id: 'secret', text: 'I ran', told: false }] } },
  })
  table.play({ type: 'find', who: 'a', found: { id: 'keys', name: 'Keys' } })
  table.fight({ specials: [brute] }).round({ a: 4 })
  table.go('a', shot('a', [5]))
  table.play(tell('b'))
  table.set('c', 'hits', 4)
  for (const hits of [4, 2]) table.set('a', 'hits', hits)
  table.play(jot('one', 'It began to snow.', true))
  table.play({ type: 'end-evening', evening: 1 })
  expect(viewOf(table).recap).toEqual([
    'Three set out from Home.',
    'A found the Keys.',
    'The Infected attacked, the Brute among them.',
    'B’s secret came out: “I ran”',
    'C died.',
    'It began to snow.',
    'We left them between Home and Depot. A is Hurt. B is isolated.',
  ])
  expect(table.attempt({ type: 'noise' }).message).toMatch(/Begin the next one/)
  table.play({ type: 'begin-evening', evening: 2 })
  expect(table.attempt({ type: 'begin-evening', evening: 2 }).kind).toBe('stale')
  table.play({ type: 'arrive', stage: 0, onward: null, madeIt: ['b'] })
  table.play({ type: 'end-evening', evening: 2 })
  expect(viewOf(table).recap).toEqual(['We left them resting at Depot.'])
})

test('the absent are in no Fight and bring no tokens, but rest and are rescued', () => {
  const table = journey()
  table.set('c', 'hits', 3)
  table.play(attend('c', false))
  expect(table.attempt({ type: 'test', who: 'c', die: 1, nudge: null, to: null }).message).toMatch(
    /away/,
  )
  expect(
    table
      .fight()
      .state()
      .fight.fighters.map(({ id }) => id),
  ).toEqual(['a', 'b'])
  table.play({ type: 'end-fight' })
  table.play({ type: 'arrive', stage: 0, onward: null })
  expect(table.play({ type: 'set-out', stage: 1 }).text).toMatch(/6 tokens/)
  table.play({ type: 'arrive', stage: 1, onward: null })
  expect(table.survivor('c')).toMatchObject({ hits: 1, isolated: false })
  expect(infection.result(table.state(), table.rulings()).sides[2].verdict).toBe('win')
})

test('someone who is away from a Fight under way is not hit, and comes back where they stood', () => {
  const table = journey().fight()
  table.play(attend('b', false))
  table.play(attend('c', false))
  expect(table.attempt(attend('a', false)).message).toMatch(/only one in the Fight/)
  table.round({ horde: 2 })
  table.play(attend('b', true))
  expect([table.hits(), viewOf(table).survivors.map(({ range }) => range)]).toEqual([
    [1, 0, 0],
    ['near', 'near', null],
  ])
})

test('no private text reaches a recap, the display, a report or the log, after undo too', () => {
  const stage = {
    ...blankStage('one', 'Pier'),
    notes: 'ZEBRA',
    specials: [
      { ...brute, notes: 'ZEBRA' },
      { ...brute, id: 'unmet', name: 'ZEBRA' },
    ],
  }
  const table = journey({ stages: [stage], sheets: { a: { notes: 'ZEBRA' } } })
  function shown() {
    const { journal } = table
    const id = table.matchId()
    const frames = [...framesOf(journal, id)].map(({ text, match }) => [
      text,
      infection.publicView(match.state, match.rulings),
    ])
    const report = infection.report(table.state(), table.rulings())
    return JSON.stringify([
      viewOf(table),
      report,
      frames,
      eventsOf(journal, id),
      logPage(journal, null),
      stepLabels(journal),
    ])
  }
  function shownWithRecap() {
    table.play({ type: 'end-evening', evening: 1 })
    const all = shown()
    table.undo()
    return all
  }

  table.play(jot('private', 'ZEBRA note', false))
  table.play({ type: 'close-goal', who: 'a', goalId: 'goal', status: 'achieved' })
  table.editRoster({
    type: 'save',
    sheet: { ...sheetOf(table.survivor('b')), notes: 'ZEBRA later' },
  })
  table.fight({ specials: [stage.specials[0], { ...brute, id: 'sudden', notes: 'ZEBRA sudden' }] })
  expect(JSON.stringify(contentsOf(table.campaign(), [])[0])).toMatch(/ZEBRA sudden.*ZEBRA note/)
  expect(shownWithRecap()).not.toContain('ZEBRA')

  for (const command of [
    tell('a'),
    { type: 'shield', who: 'b', to: 'c', telling: tell('c').telling },
    jot('private', 'ZEBRA note', true),
  ]) {
    table.play(command)
    expect(shownWithRecap()).toContain('ZEBRA')
    table.undo()
    expect(shownWithRecap()).not.toContain('ZEBRA')
  }
})

test('a told secret stays on the tracker and the phones until the next action', () => {
  const table = journey().fight()
  table.play(tell('a'))
  expect(viewOf(table).telling).toEqual({ name: 'A', text: 'ZEBRA secret' })
  table.round({})
  expect(viewOf(table).telling).toBeNull()
})
