import { expect, test } from 'vitest'
import { compareKeys } from '../core/history-key'
import { TO_VERSION_3 } from './version-3'

const players = Object.fromEntries(
  [...'abcde'].map((id) => [id, { id, active: true, removed: false }]),
)

function upgraded(game, plan, played, entries = []) {
  const matches = played.map(([ids, startedAt, planId = null], index) => {
    const result = { sides: [...ids].map((playerId) => ({ playerId })) }
    const id = `m${index + 1}`
    return [
      id,
      {
        id,
        number: index + 1,
        status: 'finished',
        startedAt,
        planId,
        result,
        recorded: 10 * (index + 1),
      },
    ]
  })
  const old = { game, length: { type: 'open' }, players, rulings: {}, plan, entries }
  const campaign = TO_VERSION_3.state({ ...old, matches: Object.fromEntries(matches) })
  return { ...campaign, roundIds: Object.values(campaign.matches).map(({ roundId }) => roundId) }
}

test('Project Z’s rounds come from the plan, and the rest are proposed in date order', () => {
  const round = { number: 1, byeId: 'e' }
  const plan = [
    { id: 'played', title: 'Round 1', scenarioId: null, playerIds: ['a', 'b'], round },
    { id: 'put-off', title: 'Round 1', scenarioId: null, playerIds: ['c', 'd'], round },
  ]
  const { rounds, fixtures, roundIds } = upgraded('project-z', plan, [
    ['ab', '2026-01-06T19:00:00.000Z', 'played'],
    ['ac', '2026-01-20T19:00:00.000Z'],
    ['ae', '2026-01-13T19:00:00.000Z'],
    ['bd', '2026-01-20T20:00:00.000Z'],
  ])
  expect(roundIds).toEqual(['round-1', 'round-3', 'round-2', 'round-2'])
  expect(rounds['round-1'].byeId).toBe('e')
  expect(fixtures['put-off']).toMatchObject({ roundId: 'round-1', settlement: null })
})

test('Adrenaline’s nights run past midnight', () => {
  const { roundIds } = upgraded(
    'adrenaline',
    [],
    [
      ['abc', '2026-01-06T22:00:00.000Z'],
      ['cde', '2026-01-07T01:00:00.000Z'],
      ['abc', '2026-01-07T19:00:00.000Z'],
    ],
  )
  expect(roundIds).toEqual(['round-1', 'round-1', 'round-2'])
})

test.each([
  ['project-z', [{ recorded: 15, entry: 'recruit' }], ['m1', 'recruit', 'm2']],
  ['adrenaline', [], ['m2', 'm1']],
])('%s’s history keeps the ledger’s order, or with none the dates’', (game, entries, order) => {
  const played = [
    ['ab', '2026-01-13T19:00:00Z'],
    ['ab', '2026-01-06T19:00:00Z'],
  ]
  const campaign = upgraded(game, [], played, entries)
  const lines = [...campaign.entries, ...Object.values(campaign.matches)]
  lines.sort((a, b) => compareKeys(a.historyKey, b.historyKey))
  expect(lines.map(({ id, entry }) => id ?? entry)).toEqual(order)
})
