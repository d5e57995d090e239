import { expect, test } from 'vitest'
import { grabber, journey } from '../testing/journey'

const declare = (who, round, die, more = {}) => ({
  type: 'declare',
  who,
  round,
  stat: 'fa',
  target: 'horde',
  die,
  ...more,
})

test('a declaration that came ahead stands when the Round is rolled, and comes once', () => {
  const table = journey().fight({ specials: [grabber] })
  expect(table.play(declare('a', 1, 4, { target: 'sp' })).text).toBe(
    'A declares FA at Grabber, and rolls 4',
  )
  table.play(declare('b', 1, 2, { stat: 'nfa' }))
  expect(table.attempt(declare('a', 1, 5)).kind).toBe('stale')
  expect(table.attempt(declare('c', 2, 5)).kind).toBe('stale')
  expect(table.attempt(declare('c', null, 5)).kind).toBe('stale')
  expect(table.attempt(declare('c', 1, 5, { target: 'a' })).kind).toBe('impossible')
  expect(table.offers().fromPhones).toMatchObject([{ die: 4 }, { die: 2 }])

  const rolls = Object.entries({ a: 4, b: 2, c: 9, horde: 9, sp: 9 }).map(([id, die]) => ({
    id,
    die,
  }))
  table.play({ type: 'round', round: 1, declared: [], rolls })
  const { goes, declared } = table.state().fight
  expect(goes.slice(0, 2)).toMatchObject([{ stat: 'fa', target: 'sp' }, { stat: 'nfa' }])
  expect(declared).toBeUndefined()
})

test('a die for Advantage does not count in a Round', () => {
  const table = journey().fight({ range: null })
  table.play(declare('a', null, 3))
  expect(table.play(declare('b', null, null)).text).toBe('B does not roll for Advantage')
  table.play({ type: 'set-range', range: 'near' }, { override: true })
  expect(table.offers().fromPhones).toEqual([])
  expect(table.attempt(declare('a', 1, 3)).ok).toBe(true)
})

test('one Goal or secret is written, changed and rubbed out, and none of it is in the log', () => {
  const table = journey()
  const write = (list, lineId, text) =>
    table.run({ type: 'roster', command: { type: 'write', id: 'a', list, lineId, text } })
  expect(write('secrets', 'new', ' ZEBRA two ').text).toBe('A’s sheet is changed')
  write('goals', 'goal', 'Changed')
  write('secrets', 'secret', '')
  expect(table.survivor('a')).toMatchObject({
    goals: [{ id: 'goal', text: 'Changed', status: 'open' }],
    secrets: [{ id: 'new', text: 'ZEBRA two', told: false }],
  })
  table.play({ type: 'close-goal', who: 'a', goalId: 'goal', status: 'achieved' })
  expect(() => write('goals', 'goal', '')).toThrow('stays as it is')
})
