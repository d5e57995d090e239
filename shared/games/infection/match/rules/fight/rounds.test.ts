import { describe, expect, test } from 'vitest'
import { brute, journey, shot } from '../../../testing/journey'
import { checkOf, oddsOf } from '../checks'

test('failures and an uncontested Horde pass without a tap', () => {
  const table = journey().fight()
  table.round({ horde: 2 })
  expect([table.waiting(), table.hits()]).toEqual(['declare', [1, 1, 1]])
})

test('a Survivor’s cancel voids every success to come', () => {
  const table = journey().fight()
  table.round({ a: 5, horde: 4, b: 3 })
  table.go('a', { type: 'cancel' })
  expect([table.waiting(), table.hits(), table.state().fight.tokens]).toEqual([
    'declare',
    [0, 0, 0],
    9,
  ])
})

test('the Horde may cancel in place of hitting', () => {
  const table = journey().fight()
  table.round({ horde: 4, b: 3 })
  expect(table.infected('horde', true).text).toMatch(/B loses that success to the cancel/)
  expect(table.hits()).toEqual([0, 0, 0])
})

test('a repeated go is ignored', () => {
  const table = journey().fight()
  table.round({ a: 5, b: 4 })
  table.go('a', shot('a'))
  expect(table.attempt(table.goCommand('a', shot('a'))).kind).toBe('stale')
})

test.each([
  ['two attackers with tokens to spare', { a: 3, b: 3 }, {}, 9, 'survivor a'],
  ['two attackers and one token', { a: 3, b: 3 }, {}, 1, 'roll-off a b'],
  ['an attacker and a helper', { a: 3, b: 3 }, { b: 'nfa' }, 9, 'roll-off a b'],
  ['a success and the Horde’s', { a: 3, horde: 3 }, {}, 9, 'roll-off a horde'],
  ['failures', { a: 8, horde: 8 }, {}, 9, 'declare'],
])('a tie between %s', (_who, dice, says, tokens, waiting) => {
  const table = journey().fight({ tokens })
  table.round(dice, says)
  expect(table.waiting()).toBe(waiting)
})

test.each([
  ['a', 0],
  ['horde', 1],
])('when %s wins the roll-off, A takes %i hits', (id, hits) => {
  const table = journey().fight()
  table.round({ a: 3, horde: 3 })
  table.play({ type: 'roll-off', round: 1, id })
  if (id === 'a') table.go('a', shot('a'))
  else table.infected()
  expect(table.survivor('a').hits).toBe(hits)
})

test.each([
  [['c', 'a', 'horde', 'b'], 'survivor a'],
  [['horde', 'b', 'c', 'a'], 'infected horde'],
])('the app’s own roll-off %j settles a tie unasked', (rollOff, waiting) => {
  const table = journey().fight()
  table.round({ a: 3, horde: 3 }, {}, 1, rollOff)
  expect(table.waiting()).toBe(waiting)
})

test('Painkillers are for one’s own go, even a failed one', () => {
  const table = journey({ sheets: { a: { painkillers: true } } }).fight()
  table.set('a', 'hits', 2)
  expect(table.attempt({ type: 'painkillers', who: 'a' }).kind).toBe('rule')
  table.round({})
  table.play({ type: 'painkillers', who: 'a' })
  expect(table.survivor('a')).toMatchObject({ hits: 1, painkillers: false })
  expect(table.waiting()).toBe('declare')
})

describe('a hit that would kill', () => {
  const telling = { secretId: 'secret', text: '', cost: 'isolated' }
  function atTheBrink() {
    const table = journey().fight()
    table.set('a', 'hits', 3)
    table.round({ horde: 2 })
    return table
  }

  test('waits for a tap', () => {
    const table = atTheBrink()
    expect(table.hits()).toEqual([3, 0, 0])
    expect(table.infected().events).toMatchObject([{ type: 'casualty', who: 'A', by: 'The Horde' }])
  })

  test.each([
    ['isolated', { isolated: true, mainWeaponId: 'a-main' }],
    ['weapon', { isolated: false, weapons: [] }],
  ])('is escaped by a Revelation that costs: %s', (cost, after) => {
    const table = atTheBrink()
    const { text } = table.play({ type: 'reveal', who: 'a', telling: { ...telling, cost } })
    expect(text).not.toContain('ZEBRA')
    expect(table.survivor('a')).toMatchObject({ hits: 3, slots: 1, ...after })
    expect(table.hits()).toEqual([3, 1, 1])
  })

  test.each([
    ['used', telling, true],
    ['refused', null, false],
  ])('is taken by a companion, whose slot is %s', (_fate, told, out) => {
    const table = atTheBrink()
    table.play({ type: 'shield', who: 'b', to: 'a', telling: told })
    expect(table.hits()).toEqual([3, 2, 1])
    expect(table.state().survivors.map(({ slots }) => slots)).toEqual([2, 1, 2])
    expect(table.fighter('a').out).toBe(out)
  })

  test('a hit that has already landed can be taken for a companion too', () => {
    const table = journey().fight()
    table.round({ horde: 2 })
    table.play({ type: 'shield', who: 'b', to: 'a', telling: null })
    expect(table.hits()).toEqual([0, 2, 1])
  })
})

describe('a re-roll', () => {
  function after(dice) {
    const table = journey().fight()
    table.play({ type: 'close-goal', who: 'c', goalId: 'goal', status: 'achieved' })
    table.round(dice)
    return table
  }
  const again = (die, value) => ({ type: 'reroll', who: 'c', die, value })

  test('of the Horde’s die takes back its hits, and is spent', () => {
    const table = after({ horde: 2 })
    table.play(again({ type: 'round', id: 'horde' }, 9))
    expect(table.hits()).toEqual([0, 0, 0])
    expect(table.attempt(again({ type: 'round', id: 'a' }, 1)).kind).toBe('rule')
  })

  test('of a failure gives the go back, and spares only that Survivor', () => {
    const table = after({ horde: 2 })
    table.play(again({ type: 'round', id: 'a' }, 4))
    table.go('a', shot('a'))
    expect([table.hits(), table.waiting()]).toEqual([[0, 1, 1], 'declare'])
  })

  test('of a cancelling Horde gives the voided goes back', () => {
    const table = after({ horde: 4, a: 2 })
    table.infected('horde', true)
    table.play(again({ type: 'round', id: 'horde' }, 8))
    expect(table.waiting()).toBe('survivor a')
  })

  test('of a kill die changes the tally', () => {
    const table = after({ a: 2 })
    table.go('a', shot('a', [1]))
    table.play(again({ type: 'kill', index: 0 }, 6))
    expect(table.survivor('a').kills).toBe(6)
  })

  test('of an Advantage die reopens the range', () => {
    const table = journey().fight({ range: null })
    table.set('c', 'rerolls', 1)
    table.advantage({ a: 9, horde: 9 })
    table.play(again({ type: 'advantage', id: 'a' }, 2))
    expect(table.waiting()).toBe('range')
  })
})

describe('rulings', () => {
  test('a short reach pulls those whom it cannot hit', () => {
    const table = journey({ rulings: { 'horde-reach': 'close' } }).fight()
    table.round({ horde: 2 })
    expect([table.hits(), table.fighter('a').range]).toEqual([[0, 0, 0], 'close'])
    table.round({ horde: 2 })
    expect(table.hits()).toEqual([1, 1, 1])
  })

  test.each([
    ['each', 1],
    ['one', 2],
  ])('with HA rolls set to %s, a Special’s own failure leaves %i hits', (value, hits) => {
    const table = journey({ rulings: { 'ha-rolls': value } }).fight({ specials: [brute] })
    table.round({ horde: 2, sp: 9 })
    expect(table.survivor('a').hits).toBe(hits)
  })
})

test('odds count a tie with the Horde as half', () => {
  const five = checkOf({ label: 'FA', value: 5, source: 'printed' })
  expect(oddsOf(five, five)).toEqual({ succeed: 0.5, beat: 0.375 })
  expect(oddsOf(five, null)).toEqual({ succeed: 0.5, beat: 0.5 })
})
