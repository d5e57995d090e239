import { describe, expect, test } from 'vitest'
import { HOUSE_WEAPONS, WEAPONS } from '../../../data/weapons'
import { brute, grabber, journey, piece, shot } from '../../../testing/journey'

const armed = (card) => ({ sheets: { a: { weapons: [{ id: 'a-main', card }] } } })
const refused = { ok: false, kind: 'rule' }

describe('an FA success', () => {
  test('removes one token, counts the kills and may move if it beat the Horde', () => {
    const table = journey().fight()
    table.round({ a: 4, b: 2, horde: 3 })
    table.go('a', shot('a', [5]), 'far')
    table.infected()
    expect(table.attempt(table.goCommand('b', shot('b'), 'far'))).toMatchObject(refused)
    table.go('b', shot('b'))
    expect([table.state().fight.tokens, table.survivor('a').kills]).toEqual([7, 5])
    expect([table.fighter('a').range, table.hits()]).toEqual(['far', [0, 1, 1]])
  })

  test('needs no tap, and does nothing, where no weapon works', () => {
    const table = journey().fight({ range: 'far' })
    expect(table.round({ a: 4 }).text).toMatch(/A has no weapon that works/)
    expect(table.state().fight.tokens).toBe(9)
  })

  test('spends a pipe bomb, and takes only dice that fit', () => {
    const table = journey(armed(WEAPONS.pipeBomb)).fight()
    table.round({ a: 4 })
    expect(table.attempt(table.goCommand('a', shot('a', [7, 1]))).ok).toBe(false)
    table.go('a', shot('a', [6, 2]))
    expect(table.survivor('a')).toMatchObject({ kills: 8, weapons: [], mainWeaponId: null })
  })

  test('ends the Fight with the last token, before the Horde can go', () => {
    const table = journey().fight({ tokens: 1 })
    table.round({ a: 4, horde: 3 })
    table.go('a', shot('a'))
    expect([table.state().fight, table.hits()]).toEqual([null, [0, 0, 0]])
  })

  test('has the house ratings', () => {
    expect(HOUSE_WEAPONS.map((one) => `${one.close}/${one.near}/${one.far}`).join(' ')).toBe(
      '1/–/– 1/d6/0 d10/1/0 d6/d6/0 0/1/d6 0/2d6/0',
    )
  })
})

describe('an NFA success', () => {
  const atGo = (table, dice = {}) => (table.round({ a: 4, ...dice }, { a: 'nfa' }), table)

  test('holds off one hit only', () => {
    const table = atGo(journey().fight({ specials: [brute] }), { horde: 5, sp: 1 })
    table.infected()
    table.go('a', { type: 'hold-off' })
    expect(table.survivor('a').hits).toBe(1)
    table.round({ a: 1, horde: 5 })
    table.infected()
    expect(table.survivor('a').hits).toBe(2)
  })

  test.each([
    ['next-go', 'before', 2, 0],
    ['next-go', 'after', 9, 1],
    ['fight', 'after', 9, 0],
  ])('under %s, holds off against a Horde that goes %s the next go', (ruling, _when, die, hits) => {
    const table = atGo(journey({ rulings: { 'hold-off': ruling } }).fight())
    table.go('a', { type: 'hold-off' })
    table.round({ a: die, horde: 5 })
    if (table.waiting() === 'infected horde') table.infected()
    expect(table.survivor('a').hits).toBe(hits)
  })

  test('gives First Aid at its own range, after any move', () => {
    const table = journey().fight()
    table.set('b', 'hits', 3)
    const aid = { type: 'first-aid', to: 'b' }
    atGo(table)
    expect(table.attempt(table.goCommand('a', aid, 'far'))).toMatchObject(refused)
    expect(table.attempt(table.goCommand('a', { ...aid, to: 'a' }))).toMatchObject(refused)
    table.go('a', aid)
    expect([table.survivor('b').hits, table.survivor('a').firstAid]).toEqual([1, false])
  })

  test('hands over, but never a second kit', () => {
    const table = atGo(journey().fight())
    const give = (itemId) => ({ type: 'hand-over', to: 'b', itemId })
    expect(table.attempt(table.goCommand('a', give('firstAid'))).message).toMatch(/only one/)
    table.go('a', give('a-main'))
    expect(table.state().survivors.map(({ weapons }) => weapons.length)).toEqual([0, 2, 1])
  })

  test('searches, after a move of one range only', () => {
    const table = atGo(journey().fight({ range: 'far' }))
    const search = { type: 'search', found: 'painkillers' }
    expect(table.attempt(table.goCommand('a', search, 'close'))).toMatchObject(refused)
    table.go('a', search, 'near')
    expect([table.survivor('a').painkillers, table.fighter('a').range]).toEqual([true, 'near'])
  })

  test('+1 FA to one who has gone outlasts the Round, applies once and goes', () => {
    const table = atGo(journey().fight(), { b: 9 })
    table.go('a', { type: 'help', to: 'b', stat: 'fa', on: 'stat' })
    table.round({ b: 6 })
    expect(table.waiting()).toBe('survivor b')
    table.go('b', shot('b'))
    table.round({ b: 6 })
    expect(table.state().fight.goes[1].taken.text).toBe('fails')
  })

  test('+1 FA to one who has yet to go counts this Round, and not the next', () => {
    const table = atGo(journey({ sheets: { b: { fa: 2 } } }).fight(), { b: 3 })
    table.go('a', { type: 'help', to: 'b', stat: 'fa', on: 'stat' })
    table.go('b', shot('b'))
    table.round({ b: 3 })
    expect(table.state().fight.goes[1].taken.text).toBe('fails')
  })

  test.each([
    ['stat', 6, 'survivor a'],
    ['die', 5, 'declare'],
    ['die', 4, 'roll-off a horde'],
    ['both', 5, 'survivor a'],
  ])('+1 to oneself on the %s, rolling %i against the Horde’s 5: %s', (on, die, waiting) => {
    const table = atGo(journey().fight())
    table.go('a', { type: 'improvise', stat: 'fa', on })
    table.round({ a: die, horde: 5 })
    expect(table.waiting()).toBe(waiting)
  })
})

describe('Big Equipment', () => {
  function work(kind, more = {}, dice = {}) {
    const table = journey().fight({ equipment: [piece(kind)] })
    table.round({ a: 4, ...dice }, { a: 'nfa' })
    const use = { equipmentId: 'gear', target: 'horde', dice: [], on: 'stat', riders: [], ...more }
    expect(table.attempt(table.goCommand('a', { type: 'equipment', ...use }, 'far'))).toMatchObject(
      refused,
    )
    table.go('a', { type: 'equipment', ...use })
    return table
  }

  test('a fixed weapon kills 2d10 and takes one token', () => {
    const table = work('weapon', { dice: [10, 7] })
    expect([table.survivor('a').kills, table.state().fight.tokens]).toEqual([17, 8])
  })

  test('a funnel gives everyone +1 FA', () => {
    const table = work('funnel')
    table.round({ a: 6, b: 6, c: 6 })
    for (const id of 'abc') table.go(id, shot(id))
    expect(table.state().fight.tokens).toBe(6)
  })

  test('an obstacle takes 1 from HA for the whole Fight', () => {
    const table = work('obstacle')
    table.round({ horde: 5 })
    table.round({ horde: 5 })
    expect(table.hits()).toEqual([0, 0, 0])
  })

  test('a vehicle soaks two hits, then breaks', () => {
    const table = work('vehicle', { riders: ['b', 'c'] }, { horde: 1 })
    table.round({ horde: 1 })
    expect(table.hits()).toEqual([1, 1, 1])
  })

  test('a story use changes no number', () => {
    expect(work('story').state().fight).toMatchObject({ tokens: 9, waiting: [], obstacles: [] })
  })
})

describe('Special Infected', () => {
  function held() {
    const table = journey().fight({ specials: [grabber] })
    table.round({ sp: 1 })
    return table
  }

  test('an Incapacitated success comes to nothing', () => {
    expect(held().round({ a: 4 }).text).toMatch(/A is held by Grabber, and loses the go/)
  })

  test.each([
    ['a companion', 'nfa', { type: 'free', to: 'a' }],
    ['its captor’s death', 'sp', shot('b', [], 'sp')],
  ])('someone freed by %s before their go takes it', (_how, says, use) => {
    const table = held()
    table.round({ a: 2, b: 4 }, { b: says })
    table.go('b', use)
    expect(table.waiting()).toBe('survivor a')
  })
})

test.each([
  [true, 1, 'A finds Painkillers, takes them, and is now Bruised'],
  [false, 2, 'A finds Painkillers'],
])('Painkillers that a Search finds can be taken in that go: %s', (takesThem, hits, text) => {
  const table = journey().fight()
  table.set('a', 'hits', 2)
  table.round({ a: 4 }, { a: 'nfa' })
  expect(table.go('a', { type: 'search', found: 'painkillers', takesThem }).text).toBe(text)
  expect(table.survivor('a')).toMatchObject({ hits, painkillers: !takesThem })
})
