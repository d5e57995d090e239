import { expect, test } from 'vitest'
import { journey, shot } from '../../../testing/journey'
import { advantageOf } from './advantage'

const opened = (rulings = {}) => journey({ rulings }).fight({ range: null })

test.each([
  [{ a: 2, b: 4, horde: 6 }, 'survivors-ambush', ['b']],
  [{ a: 6, b: 7, c: 8, horde: 1 }, 'infected-ambush', ['horde']],
  [{ a: 2, b: 9, horde: 6 }, 'sets-range', ['a']],
  [{ a: 3, b: 1, horde: 3 }, 'sets-range', ['a', 'horde']],
  [{ a: 6, horde: 6 }, 'far', []],
])('%j is %s', (dice, outcome, by) => {
  const table = opened()
  table.advantage(dice)
  expect(advantageOf(table.state())).toEqual({ outcome, by })
  expect(table.state().fight.startRange).toBe(outcome === 'far' ? 'far' : null)
})

test.each([
  [{ amount: 1, on: 'stat' }, 6, ['a']],
  [{ amount: -1, on: 'stat' }, 5, ['horde']],
  [{ amount: 1, on: 'die' }, 3, ['a', 'horde']],
])('%j on a roll of %i leaves the range to %j, and is used up', (nudge, a, by) => {
  const table = opened()
  table.play({ type: 'modify', id: 'a', nudge })
  table.advantage({ a, horde: 4 })
  expect(advantageOf(table.state()).by).toEqual(by)
  expect(table.state().fight.waiting).toEqual([])
})

test('at least one Survivor must roll', () => {
  const refusal = opened().attempt({ type: 'advantage', rolls: [{ id: 'horde', die: 1 }] })
  expect(refusal).toMatchObject({ kind: 'rule' })
})

test('ambushing Survivors each have a free success with either stat', () => {
  const table = opened()
  table.advantage({ a: 1, horde: 9 })
  table.play({ type: 'set-range', range: 'near' })
  table.go('a', shot('a', [3]), 'far')
  table.go('b', { type: 'hold-off' })
  table.go('c', { type: 'help', to: 'a', stat: 'fa', on: 'stat' })
  expect(table.state().fight).toMatchObject({ tokens: 8, round: 0 })
  table.round({ horde: 1 })
  expect(table.state().fight.goes[0].modifiers).toHaveLength(1)
})

test('ambushing Infected hit everyone once', () => {
  const table = opened()
  table.advantage({ a: 9, horde: 1 })
  table.play({ type: 'set-range', range: 'far' })
  expect([table.hits(), table.waiting()]).toEqual([[1, 1, 1], 'declare'])
})

test.each([
  [9, [0, 0, 0]],
  [2, [1, 1, 1]],
])('under the rolled free go, an ambush roll of %i gives hits %j', (horde, hits) => {
  const table = opened({ 'free-go': 'rolled' })
  table.advantage({ a: 9, horde: 1 })
  table.play({ type: 'set-range', range: 'close' })
  table.round({ horde }, {}, 0)
  expect(table.hits()).toEqual(hits)
})
