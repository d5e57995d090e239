import { expect, test } from 'vitest'
import { journey, piece, grabber } from '../../testing/journey'

const nfa = (type, who, more = {}) => ({ type, who, die: 9, nudge: null, ...more })
const failTest = (table) => table.play(nfa('test', 'a', { to: null }))
const rest = (table) => table.play({ type: 'arrive', stage: 0, onward: null })

function ambush(table) {
  table.fight({ range: null }).advantage({ a: 1, horde: 9 })
  table.play({ type: 'set-range', range: 'near' })
}

function isolateAndTreat(table, isolated) {
  table.set('b', 'hits', 2)
  table.set(isolated, 'isolated', 1)
  return nfa('test', 'a', { to: 'b' })
}

/** Each arranges the table, and gives the command to refuse. */
const REFUSED = [
  [
    'a free go that cancels',
    /free go cannot cancel/,
    (table) => {
      ambush(table)
      return table.goCommand('a', { type: 'cancel' })
    },
  ],
  [
    'a Survivor’s cancel of nothing',
    /no success left/,
    (table) => {
      table.fight().round({ a: 4 })
      return table.goCommand('a', { type: 'cancel' })
    },
  ],
  [
    'the Horde’s cancel of nothing',
    /no success left/,
    (table) => {
      table.fight().set('a', 'hits', 3)
      table.round({ horde: 2 })
      return { type: 'infected-go', round: 1, id: 'horde', cancel: true }
    },
  ],
  [
    'an Incapacitated rider',
    /A is Incapacitated/,
    (table) => {
      table.fight({ specials: [grabber], equipment: [piece('vehicle')] }).round({ sp: 1 })
      table.round({ b: 4 }, { b: 'nfa' })
      const use = { equipmentId: 'gear', target: 'horde', dice: [], on: 'stat', riders: ['a'] }
      return table.goCommand('b', { type: 'equipment', ...use })
    },
  ],
  ['First Aid by someone isolated', /A is cut off/, (table) => isolateAndTreat(table, 'a')],
  ['First Aid on someone isolated', /B is cut off/, (table) => isolateAndTreat(table, 'b')],
  [
    'averting the failure of someone isolated',
    /A is cut off/,
    (table) => {
      table.set('a', 'isolated', 1)
      failTest(table)
      return nfa('avert', 'b')
    },
  ],
  [
    'averting the failure of someone dead',
    /A is dead/,
    (table) => {
      failTest(table)
      table.set('a', 'hits', 4)
      return nfa('avert', 'b')
    },
  ],
  [
    'setting out while a Fight is due',
    /Fight starts at once/,
    (table) => {
      rest(table)
      failTest(table)
      table.play(nfa('avert', 'b'))
      return { type: 'set-out', stage: 1 }
    },
  ],
  [
    'setting out with nobody alive',
    /Nobody is left/,
    (table) => {
      rest(table)
      for (const id of 'abc') table.set(id, 'hits', 4)
      return { type: 'set-out', stage: 1 }
    },
  ],
]

test.each(REFUSED)('%s is refused, and can be overruled', (_what, message, arrange) => {
  const table = journey()
  const command = arrange(table)
  expect(table.attempt(command)).toMatchObject({
    kind: 'rule',
    message: expect.stringMatching(message),
  })
  expect(table.play(command, { override: true }).ok).toBe(true)
})

test('a free go that is rolled may cancel', () => {
  const table = journey({ rulings: { 'free-go': 'rolled' } })
  ambush(table)
  table.round({ a: 4, b: 2 }, {}, 0)
  expect(table.go('a', { type: 'cancel' }).text).toMatch(/B loses that success to the cancel/)
})
