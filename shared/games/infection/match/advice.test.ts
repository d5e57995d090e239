import { expect, test } from 'vitest'
import { grabber, journey } from '../testing/journey'
import { firstTeller } from './offers/revelation'

const rowOf = (table, id) => table.offers().rollers.find((one) => one.id === id)
const labelsAt = (table, range) => table.usesAt(range).map(({ label }) => label)

test('one whose gun is out of range moves in, holds off, and is back on FA', () => {
  const table = journey().fight({ range: 'far' })
  table.round({ a: 4 }, { a: 'nfa', b: 'nfa' })
  expect(table.offers().advisedRange).toBe('near')
  table.play(table.usesAt('near')[0].offers[0].command)
  expect(table.fighter('a')).toMatchObject({ range: 'near', holdOff: { spent: false } })
  expect(['a', 'b'].map((id) => rowOf(table, id).usual.stat)).toEqual(['fa', 'nfa'])
})

test('a second hold-off is offered last, and says what it is', () => {
  const table = journey().fight()
  table.round({ a: 4 }, { a: 'nfa' })
  table.go('a', { type: 'hold-off' })
  table.round({ a: 4 }, { a: 'nfa' })
  const labels = labelsAt(table, 'near')
  expect([labels[0], labels.at(-1)]).toEqual(['Search', 'Hold off again'])
})

test('a row starts on NFA to free a companion, says so, and offers that first', () => {
  const table = journey({ sheets: { b: { fa: 4, nfa: 6 } } }).fight({ specials: [grabber] })
  table.round({ sp: 3 })
  expect(rowOf(table, 'b')).toMatchObject({
    usual: { stat: 'nfa' },
    rolls: [{}, { aim: 'to free' }],
  })
  expect(rowOf(table, 'c').usual.stat).toBe('fa')
  table.round({ b: 4 }, { b: 'nfa' })
  expect(labelsAt(table, 'near')[0]).toBe('Free')
})

test('rows aim at a Special first, and keep a target that was chosen', () => {
  const table = journey().fight({ specials: [grabber] })
  const targets = () => ['a', 'b'].map((id) => rowOf(table, id).usual.target)
  expect(targets()).toEqual(['sp', 'sp'])
  table.round({}, { b: 'sp' })
  expect(targets()).toEqual(['horde', 'sp'])
})

test('a declaration from a phone stands, whatever is advised', () => {
  const table = journey().fight()
  table.play({ type: 'declare', who: 'a', round: 1, stat: 'nfa', target: 'horde', die: 3 })
  expect(rowOf(table, 'a').usual.stat).toBe('nfa')
})

test.each([
  [1, 'declare'],
  [2, 'survivor a'],
])('with Painkillers and %i hits, a failed roll waits at "%s"', (hits, step) => {
  const table = journey({ sheets: { a: { painkillers: true } } }).fight()
  table.set('a', 'hits', hits)
  table.round({})
  expect(table.waiting()).toBe(step)
})

test.each([
  [{ a: 1, b: 0 }, { mayTell: true, mayBeShielded: false }, 'a'],
  [{ a: 0, b: 1 }, { mayTell: false, mayBeShielded: true }, 'b'],
  [{ a: 0, b: 0 }, { mayTell: false, mayBeShielded: false, hasGoal: true }, undefined],
])('with the slots %j, one who is about to die is offered %j', ({ a, b }, ways, teller) => {
  const table = journey({ sheets: { a: { slots: a }, b: { slots: b }, c: { slots: 0 } } }).fight()
  table.set('a', 'hits', 3)
  table.round({ horde: 3 })
  expect(table.offers().waysOut).toMatchObject([ways])
  expect(firstTeller(table.state())).toBe(teller)
})

test('one who is only Bruised can still take Painkillers after a failed go', () => {
  const table = journey({ sheets: { a: { painkillers: true } } }).fight()
  table.set('a', 'hits', 1)
  table.round({ b: 4 })
  table.play({ type: 'painkillers', who: 'a' })
  expect(table.survivor('a')).toMatchObject({ hits: 0, painkillers: false })
})
