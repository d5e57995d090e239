import { describe, expect, test } from 'vitest'
import { headline } from '../../../../../campaign/headline'
import { blankStage } from '../../../data/stage'
import { infection } from '../../../game'
import { sheetOf } from '../../../roster/sheet'
import { brute, journey } from '../../../testing/journey'
import { remainsOffers } from '../../offers/kit'
import { addStageOffer } from '../../offers/route'
import { lastPlace } from '../../start'

const roll = (die, more = {}) => ({ type: 'test', who: 'a', die, nudge: null, to: null, ...more })
const retype = (value) => ({ type: 'reroll', who: null, die: { type: 'test' }, value })
const arrive = (stage, madeIt?) => ({ type: 'arrive', stage, onward: null, madeIt })

test('failed First Aid heals unless it is denied, and each correction follows through', () => {
  const table = journey()
  table.set('b', 'hits', 3)
  const after = (command) => {
    table.play(command)
    return [table.survivor('b').hits, table.state().pool]
  }
  expect(after(roll(2, { to: 'b' }))).toEqual([1, 9])
  expect(table.attempt({ type: 'deny-first-aid', isDenied: true }).ok).toBe(false)
  expect(after(retype(9))).toEqual([1, 10])
  expect(after({ type: 'deny-first-aid', isDenied: true })).toEqual([3, 10])
  expect(after(retype(3))).toEqual([1, 9])
  expect(after(retype(8))).toEqual([3, 10])
  expect(after({ type: 'deny-first-aid', isDenied: false })).toEqual([1, 10])
  expect(table.survivor('a').firstAid).toBe(false)
})

test.each([
  [7, 'A rolls 7 and succeeds'],
  [8, 'A rolls 8 and misses'],
])('an FA roll of %i on the road says what it was for, and gives no token', (die, told) => {
  const table = journey({ sheets: { a: { fa: 7, nfa: 3 } } })
  expect(table.play(roll(die, { stat: 'fa', purpose: 'shoot the lock' })).text).toBe(
    `FA test: shoot the lock. ${told}`,
  )
  expect(table.state().pool).toBe(9)
})

test('a hit on the road can kill, and the kit of the dead can be taken', () => {
  const table = journey()
  const take = { type: 'take-kit', who: 'b', from: 'a', itemId: 'a-main' }
  expect(table.attempt(take).message).toMatch(/only from the dead/)
  table.set('a', 'hits', 3)
  expect(table.play({ type: 'take-hit', who: 'a', by: 'A fall' }).events).toMatchObject([
    { who: 'A', by: 'A fall' },
  ])
  expect(remainsOffers(table.state(), 'a').map(({ command }) => command.who)).toEqual(['b', 'c'])
  table.play(take)
  table.play({ type: 'drop', who: 'b', itemId: 'b-main' })
  expect(table.state().survivors.map(({ weapons }) => weapons.map(({ id }) => id))).toEqual([
    [],
    ['a-main'],
    ['c-main'],
  ])
})

test('a finale’s notes and Specials still lie ahead after an unplanned Safe House', () => {
  const finale = { ...blankStage('end', 'Pier'), notes: 'Foghorn', specials: [brute] }
  const table = journey({ stages: [finale] })
  table.play({ type: 'arrive', stage: 0, onward: 'stop' })
  expect(table.state()).toMatchObject({ stage: 1, stages: [{ notes: '', specials: [] }, finale] })
})

test('a stage that is added on the last leg comes before the Rescue point', () => {
  const table = journey({ stages: [blankStage('end', 'Rescue point')] })
  table.play(addStageOffer(table.state(), blankStage('golf', 'Golf Clubhouse')).command)
  expect(table.play(arrive(0)).text).toBe('The group reaches Golf Clubhouse and rests')
  expect(table.state().stages.map(({ name }) => name)).toEqual(['Golf Clubhouse', 'Rescue point'])
})

test('a roll in a Fight takes no go and gives no token, then or afterwards', () => {
  const table = journey().fight({ tokens: 4 })
  expect(table.play(roll(9, { purpose: 'jump' })).text).toBe('NFA test: jump. A rolls 9 and fails')
  expect(table.play(retype(8)).text).toMatch(/A rolls 8 and fails$/)
  expect([table.state().pool, table.waiting()]).toEqual([5, 'declare'])
  expect(table.attempt(roll(2, { to: 'b' })).message).toBe('In a Fight, First Aid takes a go.')
  table.play({ type: 'end-fight' })
  expect(table.state()).toMatchObject({ test: null, pool: 9 })
})

test('a story item keeps its description when it is handed over, and after the journey', () => {
  const table = journey()
  const keys = { id: 'keys', name: 'Van keys', about: 'the tag gives a bay number.' }
  table.play({ type: 'find', who: 'a', found: keys })
  table.play({ type: 'hand-over', who: 'a', to: 'b', itemId: 'keys' })
  table.play({ type: 'end-journey' })
  table.finish()
  expect(table.campaign().roster.survivors.b.items).toEqual([keys])
})

describe('an isolated Survivor', () => {
  function cutOff() {
    const table = journey()
    table.set('a', 'hits', 3)
    table.set('a', 'isolated', 1)
    return table
  }

  test.each([
    [['a'], { hits: 1, isolated: false }, 'win'],
    [[], { hits: 3, isolated: true }, 'draw'],
  ])('rests and is rescued only if they made it: %j', (madeIt, rested, verdict) => {
    const table = cutOff()
    expect(table.attempt(arrive(0)).message).toBe('Say first whether A made it.')
    table.play(arrive(0, madeIt))
    expect(table.survivor('a')).toMatchObject(rested)
    table.play({ type: 'set-out', stage: 1 })
    table.play(arrive(1, madeIt))
    expect(infection.result(table.state(), table.rulings()).sides[0].verdict).toBe(verdict)
  })

  test('can be put in a Fight alone, which another may come into', () => {
    const table = cutOff()
    table.set('a', 'hits', 0)
    table.play({ type: 'start-fight', tokens: 3, specials: [], equipment: [], fighters: ['a'] })
    table.play({ type: 'set-range', range: 'near' }, { override: true })
    table.round({ horde: 2 })
    table.play({ type: 'enter-fight', who: 'b' })
    table.round({ horde: 2 })
    expect(table.hits()).toEqual([2, 1, 0])
  })
})

test('the headline does not rescue the dead, and the next journey starts where this one ended', () => {
  const table = journey()
  const playerId = table.addPlayer('Ann')
  for (const id of 'ab')
    table.editRoster({ type: 'save', sheet: { ...sheetOf(table.survivor(id)), playerId } })
  table.set('a', 'hits', 4)
  table.play(arrive(0))
  table.play({ type: 'set-out', stage: 1 })
  table.play(arrive(1))
  expect(lastPlace(table.campaign())).toBe('Hideout')
  table.finish()
  const [{ result }] = table.campaign().matches
  expect(headline(table.journal.state, result)).toBe('Rescued: B (A died) and C')
  expect([result.sides[0].entrantId, lastPlace(table.campaign())]).toEqual(['b', 'Pier'])
})
