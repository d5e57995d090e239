import { describe, expect, test } from 'vitest'
import { problemsOf } from '../../../campaign/ledger/problems'
import { exportOf } from '../../../campaign/reports/export'
import { blankStage } from '../data/stage'
import { infection } from '../game'
import { journey } from '../testing/journey'
import { kitOf } from './items'
import { sheetOf, sheetProblems } from './sheet'
import { forRoster } from './for-roster'

const keys = { id: 'keys', name: 'Keys' }
const setup = (survivorIds) => ({
  title: 'Next',
  from: 'Pier',
  survivorIds,
  stages: [blankStage('far', 'Island')],
})

function group(options?) {
  const table = journey(options)
  const member = (id) => table.campaign().roster.survivors[id]
  return {
    ...table,
    member,
    edit: (id, change) =>
      table.editRoster({ type: 'save', sheet: { ...sheetOf(member(id)), ...change } }),
    problems: () => problemsOf(table.journal.state).map(({ when, text }) => `${when}: ${text}`),
    strike: (matchId) => table.run({ type: 'strike', matchId, struck: true }),
    end() {
      table.play({ type: 'end-journey' })
      table.finish()
      return table.matchId()
    },
  }
}

describe('one Survivor, one sheet', () => {
  test('what is written on the roster shows in the journey, and outlasts it', () => {
    const table = group()
    table.play({ type: 'close-goal', who: 'a', goalId: 'goal', status: 'achieved' })
    const goals = [
      { id: 'goal', text: 'Reworded', status: 'achieved' },
      { id: 'new', text: 'Added', status: 'open' },
    ]
    const written = {
      name: 'Ada',
      fa: 7,
      nfa: 3,
      concept: 'Nurse',
      notes: 'Limps',
      goals,
      secrets: [],
    }
    table.edit('a', written)
    expect(table.survivor('a')).toMatchObject({ ...written, label: 'Ada' })
    table.play({ type: 'noise' })
    table.end()
    expect(table.member('a')).toMatchObject(written)
  })

  test('undoing an edit takes it out of the journey too, though play has gone on', () => {
    const table = group()
    table.edit('a', { name: 'Ada', goals: [{ id: 'new', text: 'Added', status: 'open' }] })
    table.play({ type: 'noise' })
    table.undo('outside')
    expect(table.survivor('a')).toMatchObject({ label: 'A', goals: [{ id: 'goal' }] })
  })

  test('kit and death show on the roster at once, but no action of a journey writes to it', () => {
    const table = group()
    const stored = table.journal.state.roster
    const exported = exportOf(table.journal.state).campaign.roster
    table.play({ type: 'find', who: 'a', found: keys })
    table.play({ type: 'correct-kit', who: 'a', kit: { ...kitOf(table.survivor('a')), slots: 5 } })
    table.set('b', 'hits', 4)
    const expected = { a: { items: [keys], slots: 5 }, b: { dead: true } }
    expect(table.campaign().roster.survivors).toMatchObject(expected)
    expect(exportOf(table.journal.state).campaign.roster).toEqual(exported)
    table.end()
    expect(table.campaign().roster.survivors).toMatchObject(expected)
    expect(table.journal.state.roster).toBe(stored)
  })

  test('someone on an open journey cannot set out, be removed, or be rekitted or revived elsewhere', () => {
    const table = group()
    table.set('b', 'hits', 4)
    expect(() => table.editRoster({ type: 'remove', id: 'a' })).toThrow(/A is on Journey 1/)
    expect(() => table.edit('a', { slots: 9 })).toThrow(/kit changes there/)
    expect(() => table.editRoster({ type: 'revive', id: 'b' })).toThrow(/Untick the box there/)
    const matchId = table.matchId()
    expect(() => table.start(setup(['a']))).toThrow(/A is still on Journey 1/)
    table.run({ type: 'abandon', matchId })
    table.start(setup(['a', 'b']))
    expect(table.state().survivors).toHaveLength(2)
  })

  test('a stranger is added by the journey, can be edited, and stays removed', () => {
    const table = group()
    table.play({
      type: 'join',
      sheet: { ...sheetOf(table.member('a')), id: 'd', name: 'D' },
      player: '',
    })
    table.edit('d', { name: 'Dot' })
    expect(table.survivor('d').label).toBe('Dot')
    table.end()
    expect(table.member('d').name).toBe('Dot')
    table.editRoster({ type: 'remove', id: 'd' })
    expect(table.member('d')).toBeUndefined()
  })

  test('a secret made up at the table joins the sheet, and can be rubbed out for good', () => {
    const table = group().fight()
    table.play({
      type: 'reveal',
      who: 'a',
      telling: { secretId: 'new', text: 'Made up', cost: 'weapon' },
    })
    table.play({ type: 'end-fight' })
    table.end()
    expect(table.member('a').secrets.at(-1)).toEqual({ id: 'new', text: 'Made up', told: true })
    table.edit('a', { secrets: [] })
    expect(table.member('a').secrets).toEqual([])
  })
})

describe('the ledger', () => {
  test('striking out a journey takes back its finds, and says what that leaves impossible', () => {
    const table = group()
    table.play({ type: 'find', who: 'a', found: keys })
    table.play({ type: 'find', who: 'a', found: 'painkillers' })
    const first = table.end()
    table.start(setup(['a', 'b']))
    table.play({ type: 'hand-over', who: 'a', to: 'b', itemId: 'keys' })
    table.end()
    expect(table.problems()).toEqual([])
    table.strike(first)
    expect([table.member('a').painkillers, table.member('b').items]).toEqual([false, [keys]])
    expect(table.problems()).toEqual(['In Next: A gave up what they did not have: Keys.'])
  })

  test('an edit in a reopened journey keeps what later journeys added', () => {
    const table = group()
    const matchId = table.end()
    table.start(setup(['a']))
    table.play({ type: 'find', who: 'a', found: keys })
    table.play({ type: 'start-fight', tokens: 1, specials: [], equipment: [] })
    table.play({
      type: 'reveal',
      who: 'a',
      telling: { secretId: 'new', text: 'Later', cost: 'weapon' },
    })
    table.end()
    table.run({ type: 'reopen', matchId })
    const before = table.member('a')
    const [then] = table.campaign().matches[0].state.survivors
    table.editRoster({
      type: 'save',
      sheet: forRoster({ ...sheetOf(then), name: 'Ada' }, then, before),
    })
    expect(table.member('a')).toEqual({ ...before, name: 'Ada' })
  })

  test('a corrected death reaches the careers, and a later journey with the dead is shown', () => {
    const table = group()
    const matchId = table.end()
    table.start(setup(['a']))
    table.end()
    const { result } = table.campaign().matches[0]
    table.run({ type: 'correct-result', matchId, result, casualties: ['a', 'b'] })
    expect(table.problems()).toEqual(['In Next: A took part, but was already dead.'])
    expect(infection.careers(table.campaign())[0].rows.map((row) => row.at(-1))).toEqual([
      'Died',
      'Died',
      'Alive',
    ])
    expect(Object.keys(infection.nextSeason(table.campaign().roster).survivors)).toEqual(['c'])
  })

  test.each([
    ['none', 5],
    ['two', 6],
  ])('with the growth ruling %s, the best killer has FA %i', (growth, fa) => {
    const table = group({ rulings: { growth } })
    table.set('a', 'kills', 9)
    table.play({ type: 'end-journey' })
    table.play({ type: 'grow', who: 'b', stat: 'nfa' })
    expect(table.attempt({ type: 'grow', who: 'c', stat: 'fa' }).message).toMatch(/most kills/)
    table.play({ type: 'grow', who: 'a', stat: 'fa' })
    expect(table.attempt({ type: 'grow', who: 'c', stat: 'fa' }).message).toMatch(/already/)
    table.finish()
    const first = table.matchId()
    table.start(setup(['a']))
    table.edit('a', { name: 'Ada' })
    expect([table.member('a').fa, table.survivor('a').fa]).toEqual([fa, fa])
    expect(sheetProblems(table.member('a'), table.rulings())).toEqual([])
    table.end()
    table.strike(first)
    expect(table.member('a').fa).toBe(5)
  })
})

test('an abandoned journey is not taken up again while one of its Survivors is on another', () => {
  const table = group()
  const matchId = table.matchId()
  const resume = () => table.run({ type: 'resume', matchId })
  table.run({ type: 'abandon', matchId })
  table.start(setup(['a']))
  expect(resume).toThrow('A would be on both Journey 1 and Next')
  table.end()
  resume()
  expect(table.member('a').journeyId).toBe(matchId)
})
