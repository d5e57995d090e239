import { expect, test } from 'vitest'
import { WEAPONS } from '../../../data/weapons'
import { infection } from '../../../game'
import { brute, grabber, journey, piece } from '../../../testing/journey'
import { playOutCommand } from './play-out'

const playOut = (table) => table.play(playOutCommand(table.state(), () => 0.99))

test('playing a Round out takes every plain go, ties too', () => {
  const table = journey().fight()
  table.round({ a: 5, b: 3, c: 1, horde: 3 })
  playOut(table)
  expect([table.waiting(), table.state().fight.tokens]).toEqual(['declare', 6])
  expect(table.state().survivors.map(({ kills }) => kills)).toEqual([6, 6, 6])
  expect([table.hits()[0], table.hits()[2]]).toEqual([0, 1])
})

test.each([
  ['an NFA success', { b: 'nfa' }, 0, 'survivor b'],
  ['a death', {}, 3, 'infected horde'],
])('playing a Round out stops for %s', (_, says, hits, waiting) => {
  const table = journey().fight()
  table.set('c', 'hits', hits)
  table.round({ a: 5, b: 4, horde: 3 }, says)
  playOut(table)
  expect(table.waiting()).toBe(waiting)
})

test.each([
  [false, 'infected horde', /^Round 1: A 2/],
  [true, 'survivor a', /^Round 1: The Horde hits A \(Bruised\).*Dice: A 2/],
])('with a brisk Round %s, play waits for: %s', (isBrisk, waiting, told) => {
  const table = journey().fight()
  const rolls = Object.entries({ a: 2, b: 9, c: 9, horde: 4 }).map(([id, die]) => ({ id, die }))
  expect(table.play({ type: 'round', round: 1, declared: [], rolls, isBrisk }).text).toMatch(told)
  expect(table.waiting()).toBe(waiting)
})

test('a Special may add a token to the Horde, which a corrected die takes back', () => {
  const table = journey().fight({ tokens: 4, specials: [{ ...brute, attack: 'summon' }] })
  table.round({ sp: 2 })
  expect([table.state().fight.tokens, table.hits()]).toEqual([5, [0, 0, 0]])
  table.play({ type: 'reroll', who: null, die: { type: 'round', id: 'sp' }, value: 9 })
  expect(table.state().fight.tokens).toBe(4)
})

test('a +1 that would be wasted is not offered, and is refused', () => {
  const table = journey().fight()
  table.round({ a: 4, b: 2 }, { a: 'nfa', b: 'nfa' })
  const help = table.usesAt('near').find(({ id }) => id === 'help')
  expect(help.offers.map(({ label }) => label)).toEqual(['B +1 NFA', 'C +1 FA', 'C +1 NFA'])
  const wasted = table.goCommand('a', { type: 'help', to: 'b', stat: 'fa', on: 'stat' })
  expect(table.attempt(wasted).message).toBe('B has just rolled NFA, so +1 FA would be wasted.')
})

test('the Incapacitated take no hit for a companion, and the display says who holds them', () => {
  const table = journey().fight({ specials: [grabber], equipment: [piece('obstacle')] })
  table.round({ sp: 1 })
  expect(table.attempt({ type: 'shield', who: 'a', to: 'b', telling: null }).message).toMatch(
    /A is Incapacitated/,
  )
  table.round({ b: 4 }, { b: 'nfa' })
  table.go('b', {
    type: 'equipment',
    equipmentId: 'gear',
    target: 'horde',
    dice: [],
    on: 'stat',
    riders: [],
  })
  const { survivors, fight } = infection.publicView(table.state(), table.rulings())
  expect(survivors[0]).toMatchObject({
    tags: ['Incapacitated by Grabber'],
    arms: 'Pistol d6',
    firstAid: true,
    slots: 2,
  })
  expect(fight.foes[1].tags).toEqual(['HA 5 − 1', 'holds A'])
})

test('playing a Round out stops where the Horde has closed in, and other dice are needed', () => {
  const card = { ...WEAPONS.pistol, close: '1', near: 'd4' }
  const sheets = { a: { weapons: [{ id: 'a-main', card }] } }
  const table = journey({ sheets, rulings: { 'horde-reach': 'close' } }).fight()
  table.round({ a: 2, horde: 4 })
  playOut(table)
  expect([table.waiting(), table.fighter('a').range]).toEqual(['survivor a', 'close'])
})
