import { expect, test } from 'vitest'
import { matchOf } from '../../../campaign/campaign'
import { matchReport } from '../../../campaign/reports/match-report'
import { eventsOf } from '../../../campaign/reports/replay'
import { booksOf, correctAndReopen } from '../../../campaign/testing/books'
import { newTable } from '../../../campaign/testing/table'
import { toolsOf } from '../../tools'
import { infection } from '../game'
import { healthBoxes } from '../rulings'
import { journey } from '../testing/journey'
import { sidesOf } from './result'
import { eveningsOf } from './words/recap'

/** The latest journey's facts, with a change to one Survivor's. */
function factsWith(table, who, change) {
  const { sides } = infection.facts.read(table.state())
  const changed = sidesOf(table.state()).map((party, side) =>
    party.map(({ id }, index) => ({ ...sides[side][index], ...(id === who && change) })),
  )
  return { facts: { sides: changed, table: null } }
}

test.each([1, 2])(
  'seed %i: the form and the tracker correct a journey to the same books',
  (seed) => {
    const [form, tracker] = [seed, seed].map((one) => newTable(infection, one))
    for (const table of [form, tracker]) toolsOf(infection).playAtRandom(table)
    const matchId = form.matchId()
    const boxes = healthBoxes(form.rulings()).length
    const isRescue = () => form.state().ending === 'rescued'

    function inBoth(who, change, values) {
      tracker.run({ type: 'reopen', matchId })
      for (const [field, value] of Object.entries(values)) {
        tracker.play({ type: 'correct-survivor', who, field, value }, { override: true })
      }
      tracker.finish()
      expect(correctAndReopen(form, factsWith(form, who, change))).toEqual(
        booksOf(tracker.journal.state, matchId),
      )
    }

    const lives = (who) =>
      inBoth(who, { fate: isRescue() ? 'rescued' : 'alive' }, { hits: boxes - 1, isolated: 0 })
    for (const { id, death } of form.state().survivors) if (death) lives(id)
    for (const { id, kills } of form.state().survivors) {
      inBoth(id, { kills: kills + 7 }, { kills: kills + 7 })
      inBoth(id, { fate: 'died', by: 'The story' }, { hits: boxes })
      lives(id)
    }
    const [{ id }, ...others] = form.state().survivors
    if (isRescue() && others.length) inBoth(id, { fate: 'alive' }, { isolated: 1 })

    // The tracker has no command for the rest, so each has only to outlast a Reopen.
    correctAndReopen(form, factsWith(form, id, { fate: 'rescued' }))
    expect(infection.facts.read(form.state()).sides[0][0].fate).toBe('rescued')
    const { result } = correctAndReopen(form, factsWith(form, id, { fate: 'died', by: 'A fall' }))
    expect(form.state().survivors[0].death.by).toBe('A fall')
    const playerId = form.addPlayer('Jonathan')
    const score = result.sides[0].score + 3
    const sides = result.sides.with(0, { ...result.sides[0], playerId, score })
    expect(correctAndReopen(form, { result: { sides } }).result.sides[0]).toMatchObject({
      playerId,
      score,
    })
  },
)

/** Survivor A dies, and the others are rescued. */
function lostOne() {
  const table = journey()
  table.set('a', 'hits', 5)
  table.play({ type: 'arrive', stage: 0, onward: null })
  table.play({ type: 'set-out', stage: 1 })
  table.play({ type: 'arrive', stage: 1, onward: null })
  table.finish()
  return table
}

test('one who lived after all is alive in the result, report, recap, careers and roster', () => {
  const table = lostOne()
  const matchId = table.matchId()
  const everywhere = () => {
    const campaign = table.journal.state
    const report = matchReport(
      campaign,
      matchOf(campaign, matchId),
      eventsOf(table.journal, matchId),
    )
    const { result, careers } = booksOf(campaign, matchId)
    return [report, result, careers, eveningsOf(table.state())[0].lines].map((part) =>
      /died|Casualties/i.test(JSON.stringify(part)),
    )
  }
  expect(everywhere()).toEqual([true, true, true, true])
  const { result } = matchOf(table.journal.state, matchId)
  table.run({ type: 'correct-result', matchId, result, casualties: [] })
  expect(everywhere()).toEqual([false, false, false, false])
  expect(table.campaign().roster.survivors.a.dead).toBe(false)
  table.run({ type: 'reopen', matchId })
  expect(table.survivor('a').death).toBeNull()
})

test('a journey on which nobody was rescued after all ends short of the Rescue point', () => {
  const table = lostOne()
  const sides = [null, [{ fate: 'alive' }], [{ fate: 'alive' }]]
  const { result } = correctAndReopen(table, { facts: { sides, table: null } })
  expect(result.sides.map(({ verdict }) => verdict)).toEqual(['loss', 'draw', 'draw'])
  expect(eveningsOf(table.state())[0].lines).toEqual([
    'Three set out from Home.',
    'A died.',
    'The journey ended short of Pier.',
  ])
})

test('a typed-in journey kills whoever died, and counts no Goal that it was not told of', () => {
  const table = journey()
  table.play({ type: 'close-goal', who: 'b', goalId: 'goal', status: 'achieved' })
  table.play({ type: 'end-journey' })
  table.finish()
  const side = { playerId: null, score: 2, place: 1, verdict: 'win', detail: '' }
  const sides = [
    { ...side, label: 'A', entrantId: 'a', verdict: 'loss' },
    { ...side, label: 'B', entrantId: 'b' },
  ]
  const typed = { matchId: 'paper', result: { sides } }
  table.run({ type: 'record', title: 'Paper', planId: null, ...typed })
  const goalsAndFates = () =>
    infection.careers(table.campaign())[0].rows.map((row) => [row[5], row[7]])
  const honours = () => infection.honours(table.campaign()).map(({ title }) => title)
  expect(goalsAndFates()).toEqual([
    ['?', 'Died'],
    ['1+', 'Alive'],
    [0, 'Alive'],
  ])
  expect(honours()).toEqual(['Most kills'])

  const facts = { sides: [[{ by: 'A Brute', goals: 0 }], [{ goals: 1 }]], table: null }
  table.run({ type: 'correct-result', ...typed, facts })
  expect(goalsAndFates()).toEqual([
    [0, 'Died: A Brute'],
    [2, 'Alive'],
    [0, 'Alive'],
  ])
  expect(honours()).toEqual(['Most kills', 'Truest to their Goals'])
})
