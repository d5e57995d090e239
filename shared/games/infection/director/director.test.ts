import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { newTable } from '../../../campaign/testing/table'
import { seeded } from '../../../core/dice'
import { defaultRulings } from '../../../core/rulings'
import { sampleJourney } from '../data/sample'
import { SPECIALS } from '../data/stage'
import { infection } from '../game'
import { forcesOffers } from '../match/offers/forces'
import { Journey } from '../match/state'
import { rollSheet } from '../roster/roll'
import { RULINGS } from '../rulings'
import { anyRulings } from '../testing/any-rulings'
import { directed } from '../testing/directed'
import { brute, grabber, journey } from '../testing/journey'
import { directedJourney, isInBand } from '../tools/balance'
import { randomCorrection } from '../tools/random-corrections'
import { drawEvent, EVENTS } from './events/deck'
import { mainFightSize } from './pace'
import { dangerOf, simulatedCommand, simulateStep } from './simulation'
import { drawFind } from './supplies'
import { roundAgainst } from './tactics'

test('under any rulings the rules refuse no proposal, and every journey ends', () => {
  const size = fc.integer({ min: 1, max: 8 })
  const property = fc.property(
    fc.nat(),
    size,
    anyRulings,
    fc.boolean(),
    (seed, party, rulings, isMeddled) => {
      const random = seeded(seed)
      const state = directedJourney(party, rulings, random)
      let steps = 0
      for (; !state.ending && steps < 3000; steps++) {
        simulateStep(state, rulings, random)
        if (isMeddled && random() < 0.03) {
          infection.play(state, randomCorrection(state, random), { rulings, override: false })
        }
        if (steps % 5) continue
        const { prompt, scene } = infection.publicView(state, rulings)
        const words = [prompt.headline, prompt.detail, ...(scene?.lines ?? [])].join(' ')
        if (/undefined|NaN|null|\{who/.test(words)) throw new Error(words)
      }
      expect(Journey.parse(state).ending).not.toBeNull()
      expect(new Set(state.fights.map(({ stage }) => stage)).size).toBe(3)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true })
}, 60_000)

test('a planned journey is saved move by move, undoes to its start, and the next repeats no event', () => {
  const table = newTable(infection)
  const start = table.journal.state
  const setOut = (id) => {
    table.editRoster({ type: 'save', sheet: rollSheet(id, table.campaign().rulings, table.random) })
    table.start({ ...sampleJourney(table.newId), survivorIds: [id], isDirected: true })
  }
  setOut('a')
  while (!table.state().ending) {
    table.play(simulatedCommand(table.state(), table.rulings(), table.random))
  }
  const { met, director } = table.state()
  expect(met.map(({ name }) => name)).toContain('Courier')
  table.finish()
  setOut('b')
  expect(table.state().director.drawn).toEqual(director.drawn)
  table.undoAll()
  expect(table.journal.state).toEqual(start)
})

test('there are over sixty events, and none repeats until its deck is spent', () => {
  const odds = { quiet: 1, find: 9, hazard: 1, stranger: 1, choice: 1, fight: 1 }
  const { length } = EVENTS.filter(({ kind }) => odds[kind])
  const random = seeded(1)
  let drawn = []
  for (let draw = 0; draw < length; draw++) drawn = drawEvent(odds, drawn, random).drawn
  expect(new Set(drawn).size).toBe(length)
  expect(length).toBeGreaterThan(60)
  expect(drawEvent(odds, drawn, random).drawn).toHaveLength(1)
})

describe('at a table', () => {
  test('two taps on one proposal count once, and a player can take over', () => {
    const table = directed()
    const [{ label, command }] = table.proposals()
    expect(label).toBe('Go on')
    table.play(command)
    expect(table.attempt(command).kind).toBe('stale')
    table.play({ type: 'set-director', isOn: false })
    expect(table.proposals()).toEqual([])
  })

  test('Specials are paid from the pool, and each wants whom its nature says', () => {
    const table = directed({ sheets: { b: { fa: 8 } } })
    const specials = [grabber, { ...brute, id: 'quick' }]
    table.play({ type: 'start-fight', tokens: 2, specials, equipment: [], paysForSpecials: true })
    expect(table.state().pool).toBe(5)
    table.set('c', 'hits', 1)
    const none = { declared: [], rolls: [] }
    const { declared } = roundAgainst(table.state(), table.rulings(), none, seeded(1))
    expect(declared.map(({ target }) => target)).toEqual([null, 'b', 'c'])
  })

  test('from phones, a blow lands only when each whom it would kill has said so', () => {
    const table = directed().fight()
    for (const who of ['a', 'b']) table.set(who, 'hits', 3)
    table.round({ horde: 3 })
    const [{ command }] = table.proposals(['a'])
    expect(table.proposals(['c'])).toEqual([])
    expect(table.attempt({ ...command, by: 'c' }).kind).toBe('impossible')
    table.play(command)
    expect(table.hits()).toEqual([3, 3, 0])
    table.play(table.proposals(['b'])[0].command)
    expect(table.hits()).toEqual([4, 4, 1])
  })

  test('Fights build towards the end, and ease while someone is Crippled', () => {
    const table = directed()
    const size = (stage) => mainFightSize({ ...table.state(), stage }, table.rulings())
    const usual = size(0)
    expect(size(1)).toBeGreaterThan(usual)
    table.set('a', 'hits', 3)
    expect(size(0)).toBeLessThan(usual)
  })

  test('a find leans to what the group lacks', () => {
    const state = directed({ sheets: { b: { weapons: [], mainWeaponId: null } } }).state()
    const random = seeded(1)
    const finds = Array.from({ length: 50 }, () => drawFind(state, state.survivors, 'find', random))
    expect(finds.filter(({ who, found }) => who === 'b' && found.card).length).toBeGreaterThan(30)
  })
})

test('the estimate grows with tokens, Specials and wounds, and leaves the journey alone', () => {
  const table = journey({ sheets: { a: { slots: 0 }, b: { slots: 0 }, c: { slots: 0 } } })
  const death = (tokens, specials = []) =>
    dangerOf(table.state(), table.rulings(), {
      type: 'start-fight',
      tokens,
      specials,
      equipment: [],
    })?.death
  const small = death(2)
  expect(death(0)).toBeUndefined()
  expect(small).toBeLessThan(0.1)
  expect(death(12)).toBeGreaterThan(small + 0.1)
  expect(death(2, [SPECIALS.constable])).toBeGreaterThan(small)
  table.set('a', 'hits', 3)
  expect(death(2)).toBeGreaterThan(small + 0.1)
  expect(table.state().fight).toBeNull()
})

test('Fight now offers a size to suit the difficulty', () => {
  const state = journey().state()
  const offered = ['gentle', 'standard', 'grim'].map(
    (difficulty) => forcesOffers(state, { ...defaultRulings(RULINGS), difficulty }).tokens,
  )
  expect(offered).toEqual([5, 5, 6])
})

test('only a party that is not of four may be outside its band', () => {
  expect([4, 5].map((size) => isInBand('standard', size, 0.8))).toEqual([false, true])
})
