import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newTable } from '../../../../campaign/testing/table'
import { pick, seeded } from '../../../../core/dice'
import { infection } from '../../game'
import { anyRulings } from '../../testing/any-rulings'
import { journey, piece } from '../../testing/journey'
import { probesOf } from '../../testing/probes'
import { playAtRandom } from '../../tools/random-play'
import { nfaOffers } from './nfa'
import { offers } from './kit'

test('through random play, what is offered is accepted, and what is withheld is refused', () => {
  const offeredKinds = new Set()
  const withheldKinds = new Set()
  const random = seeded(1)

  /** Tries one offered and one withheld command of each kind, since trying all would be slow. */
  function check(state, rulings) {
    const offered = offers(state, rulings)
    expect(JSON.parse(JSON.stringify(offered))).toEqual(offered)
    const probes = probesOf(state, rulings)
    const keyOf = ({ kind, isOffered }) => `${kind} ${isOffered}`
    const stored = JSON.stringify(state)
    const wrong = [...new Set(probes.map(keyOf))]
      .map((key) => probes.filter((one) => keyOf(one) === key))
      .map((alike) => pick(alike, random))
      .filter(({ kind, command, isOffered }) => {
        const kinds = isOffered ? offeredKinds : withheldKinds
        kinds.add(kind)
        return (
          infection.play(JSON.parse(stored), command, { rulings, override: false }).ok !== isOffered
        )
      })
    expect(wrong).toEqual([])
  }

  const property = fc.property(fc.nat(), anyRulings, (seed, rulings) => {
    const table = newTable(infection, seed)
    table.run({ type: 'set-rulings', rulings })
    const play = (command) => {
      check(table.state(), table.rulings())
      return table.play(command)
    }
    playAtRandom({ ...table, play })
  })
  fc.assert(property, { seed: 4, numRuns: 2, endOnFailure: true })
  // Each kind of probe came up both ways, so none passed for want of a chance to fail.
  expect(offeredKinds).toEqual(withheldKinds)
  expect(offeredKinds.size).toBe(20)
})

test('two pieces of Big Equipment with one name are offered apart', () => {
  const table = journey().fight({
    equipment: [piece('funnel'), { ...piece('story'), id: 'other' }],
  })
  table.round({ a: 4 }, { a: 'nfa' })
  const pieces = nfaOffers(table.state(), 'a', 'near', 'stat').flatMap((one) => one.piece ?? [])
  expect(pieces.map(({ id }) => id)).toEqual(['gear', 'other'])
})
