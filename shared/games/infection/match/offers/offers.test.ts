import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newTable } from '../../../../campaign/testing/table'
import { pick, seeded } from '../../../../core/dice'
import { isEqual } from '../../../../core/is-equal'
import { isAllowed } from '../../../../core/offer'
import { infection } from '../../game'
import { anyRulings } from '../../testing/any-rulings'
import { journey, piece } from '../../testing/journey'
import { DIALOGS, keyOf, mainStep } from '../../testing/probes'
import { playAtRandom } from '../../tools/random-play'
import { growthOffers } from './evening'

const offersIn = (value) => {
  if (!value || typeof value !== 'object') return []
  return 'objection' in value ? [value] : Object.values(value).flatMap(offersIn)
}

/** No offer changes these parts, so copies share them to save time. */
const UNCHANGED = new Set(['card', 'brought', 'grown', 'death'])

function deepCopy(value) {
  if (Array.isArray(value)) return value.map(deepCopy)
  if (!value || typeof value !== 'object') return value
  const copy = { ...value }
  for (const key in copy) {
    if (typeof copy[key] === 'object' && !UNCHANGED.has(key)) copy[key] = deepCopy(copy[key])
  }
  return copy
}

/** A state to try one command on. The recap is left out, as no rule reads it. */
const copyOf = ({ stages, evenings, ...rest }) => ({
  ...deepCopy(rest),
  stages: [...stages],
  evenings: evenings.map(() => []),
})

/** Plays a random journey on a bare state, which is far quicker than through a journal. */
function eachState(seed, changed, visit) {
  const table = newTable(infection, seed)
  table.run({ type: 'set-rulings', rulings: changed })
  const rulings = table.campaign().rulings
  let state
  playAtRandom({
    ...table,
    state: () => (state ??= structuredClone(table.state())),
    rulings: () => rulings,
    play(command) {
      const outcome = infection.play(state, command, { rulings, override: false })
      if (!outcome.ok) throw new Error(outcome.message)
      visit(state, rulings)
    },
    finish() {},
  })
}

test('through random play, each offer is accepted or refused as it says, and what is withheld is refused', () => {
  const accepted = new Set()
  const refused = new Set()
  const random = seeded(1)
  let states = 0

  function check(state, rulings) {
    const who = pick(state.survivors, random).id
    const dialog = DIALOGS[states++ % DIALOGS.length]
    const attempt = (command) => {
      const outcome = infection.play(copyOf(state), command, { rulings, override: false })
      const tally = outcome.ok ? accepted : refused
      tally.add(command.use?.type ?? command.type)
      return outcome
    }
    for (const { offered, probes } of [mainStep(state, rulings), dialog(state, rulings, who)]) {
      const offers = offersIn(offered)
      const wrong = offers.filter(({ command, objection }) => {
        const outcome = attempt(command)
        return !isEqual(outcome.ok ? null : outcome, objection)
      })
      const keys = new Set(offers.filter(isAllowed).map(({ command }) => keyOf(command)))
      const withheld = probes.filter((probe) => !keys.has(keyOf(probe)))
      const tried = withheld.length > 4 ? [1, 2, 3, 4].map(() => pick(withheld, random)) : withheld
      wrong.push(...tried.filter((probe) => attempt(probe).ok))
      // A phone is sent its offers as JSON.
      if (states % 9 === 0 && !isEqual(JSON.parse(JSON.stringify(offers)), offers))
        wrong.push('not JSON')
      if (wrong.length) expect(wrong).toEqual([])
    }
  }

  const property = fc.property(fc.nat(), anyRulings, (seed, rulings) =>
    eachState(seed, rulings, check),
  )
  fc.assert(property, { seed: 4, numRuns: 7, endOnFailure: true })
  // These kinds came up both ways, so none passed for want of a chance to fail.
  const both = [...accepted].filter((kind) => refused.has(kind))
  const expected =
    'advantage arrive attack attend avert cancel drop equipment find first-aid grow hand-over help ' +
    'hold-off infected-go modify painkillers play-out remove-stage reroll reunite reveal roll-off ' +
    'round set-out share-goal shield take-kit test'
  expect(expected.split(' ').filter((kind) => !both.includes(kind))).toEqual([])
  expect(states).toBeGreaterThan(1500)
})

test('two pieces of Big Equipment with one name are offered apart', () => {
  const table = journey().fight({
    equipment: [piece('funnel'), { ...piece('story'), id: 'other' }],
  })
  table.round({ a: 4 }, { a: 'nfa' })
  const pieces = offersIn(table.usesAt('near')).flatMap(
    ({ command }) => command.use.equipmentId ?? [],
  )
  expect(pieces).toEqual(['gear', 'other'])
})

test('a cancel has no move, though the other uses may', () => {
  const table = journey().fight()
  table.round({ a: 4, b: 2 }, { a: 'nfa' })
  const { cancel, nfa } = table.offers()
  expect(cancel).toMatchObject({ command: { moveTo: null }, objection: null })
  expect(nfa.map(({ uses }) => uses[0].offers[0].command.moveTo)).toEqual(['close', null, 'far'])
})

test.each([
  ['near', 4, 'The Horde’s roll was better, so there is no move.'],
  ['near', 1, ''],
  ['far', 1, 'No weapon works at Far.'],
])('an FA success at %s against a Horde’s %i says "%s"', (range, horde, hindrance) => {
  const table = journey().fight({ range })
  table.round({ a: 3, horde })
  if (table.waiting() === 'infected horde') table.infected()
  expect(table.offers().hindrance).toBe(hindrance)
})

test.each([
  ['none', []],
  ['two', ['a', 'b', 'c']],
])('with the growth ruling %s, growth is offered to %j', (growth, ids) => {
  const table = journey()
  table.play({ type: 'end-journey' })
  const offers = growthOffers(table.state(), { ...table.rulings(), growth })
  expect(offers.map(({ who }) => who)).toEqual(ids)
})

test.each([
  ['near', 'fa'],
  ['far', 'nfa'],
])('with a pistol at %s, a row starts on %s', (range, stat) => {
  expect(journey().fight({ range }).offers().rollers[0].usual.stat).toBe(stat)
})
