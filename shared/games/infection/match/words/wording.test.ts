import { expect, test } from 'vitest'
import { blankStage } from '../../data/stage'
import { brute, journey, piece } from '../../testing/journey'
import { timelineOf } from '../timeline'
import { isPlural } from './phrases'
import { promptOf } from './prompts'
import { eveningsOf, recapOf } from './recap'
import { sentencesOf } from './sentences'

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

test('a second secret of the same Survivor does not name them again', () => {
  const table = journey()
  for (const secretId of ['one', 'two']) {
    const telling = { secretId, text: 'I ran.', cost: 'isolated' }
    table.fight().play({ type: 'reveal', who: 'a', telling })
    table.play({ type: 'end-fight' })
    table.play({ type: 'reunite', who: 'a' })
  }
  const secrets = timelineOf(table.state())[0].filter(({ type }) => type === 'secret')
  expect(sentencesOf(secrets, table.state())).toEqual([
    'A’s secret came out: “I ran.” So did another: “I ran.”',
  ])
})

test('the recap names together those who were left in the same state', () => {
  const table = journey()
  for (const who of ['a', 'b', 'c']) table.set(who, 'hits', 3)
  table.set('b', 'isolated', 1)
  expect(recapOf(table.state(), table.rulings()).at(-1)).toBe(
    'We left them between Home and Depot. A and C are Crippled. B is Crippled and isolated.',
  )
})

test('a name is plural if its main word is', () => {
  const many = ['The Twins', 'Dogs', 'Men in Grey', 'Children of the Mill', 'Punch and Judy']
  const one = ['The Horde', 'Chain Gang', 'Boris', 'Thomas', 'Waitress', 'King of Rats', 'Specimen']
  expect([...many, ...one].filter(isPlural)).toEqual(many)
})

test('a Special with a plural name takes plural verbs', () => {
  const table = journey().fight({ specials: [{ ...brute, name: 'The Twins' }] })
  table.round({ b: 2, sp: 5 })
  expect(promptOf(table.state(), table.rulings())).toEqual({
    headline: 'The Twins’ go',
    detail: 'They hit A.',
  })
  expect(table.infected('sp').text).toBe('The Twins hit A (Bruised)')
})
