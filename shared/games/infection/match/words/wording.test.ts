import { expect, test } from 'vitest'
import { blankStage } from '../../data/stage'
import { brute, journey, piece } from '../../testing/journey'
import { eveningsOf } from './recap'

test('a blow that lands on some and is held off by another reads as one sentence', () => {
  const table = journey().fight()
  table.round({ a: 4, horde: 5 }, { a: 'nfa' })
  expect(table.offers().cancel.label).toBe('Cancel instead: A loses a success')
  table.infected()
  table.go('a', { type: 'hold-off' })
  expect(table.round({ horde: 2 }).text).toContain(
    'The Horde hits B (Hurt) and C (Hurt), but is held off by A',
  )
})

test('Big Equipment is not listed among the Infected', () => {
  const table = journey()
  const forces = { tokens: 2, specials: [brute], equipment: [piece('funnel')] }
  expect(table.play({ type: 'start-fight', ...forces }).text).toBe(
    'A Fight starts, with 2 tokens and Brute. The Survivors can use: Gear',
  )
})

test('a rest says what it healed', () => {
  const table = journey()
  table.set('a', 'hits', 3)
  table.set('b', 'hits', 2)
  table.set('c', 'hits', 1)
  expect(table.play({ type: 'arrive', stage: 0, onward: null }).text).toBe(
    'The group reaches Depot and rests. A and B are back to Bruised',
  )
})

test('an evening is named for where it left the group', () => {
  const table = journey()
  const title = () => eveningsOf(table.state())[0].title
  table.play({ type: 'arrive', stage: 0, onward: null })
  expect(title()).toBe('To Depot')
  table.play({ type: 'set-out', stage: 1 })
  table.fight().play({ type: 'end-fight' })
  expect(title()).toBe('Beyond Depot')
  table.play({ type: 'end-journey' })
  expect(title()).toBe('Short of Pier')
})

test('all who lose a success to one cancel are named together', () => {
  const table = journey().fight()
  table.round({ a: 3, b: 2, horde: 5 })
  expect(table.infected('horde', true).text).toBe(
    'The Horde cancels every success still to come. A and B lose their successes to the cancel',
  )
})

test('secrets that are told one after another do not all begin alike', () => {
  const table = journey().fight()
  const telling = { secretId: 'new', text: 'I ran.', cost: 'weapon' }
  for (const who of ['a', 'b', 'c']) table.play({ type: 'reveal', who, telling })
  expect(eveningsOf(table.state())[0].lines.at(-1)).toBe(
    'A’s secret came out: “I ran.” So did B’s: “I ran.” And C’s: “I ran.”',
  )
})

test('the recap of a rescue names whoever was left behind', () => {
  const table = journey({ stages: [blankStage('end', 'Pier')] })
  table.set('b', 'isolated', 1)
  table.play({ type: 'arrive', stage: 0, onward: null, madeIt: [] })
  expect(eveningsOf(table.state())[0].lines.at(-1)).toBe('The group was rescued, without B.')
})
