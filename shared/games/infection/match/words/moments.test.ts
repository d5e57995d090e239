import { expect, test } from 'vitest'
import { momentsOf } from '../../../../campaign/reports/moments'
import { blankStage } from '../../data/stage'
import { brute, journey } from '../../testing/journey'

/** What the display is given for whatever `act` does. */
function momentsAt(table, act) {
  const before = table.journal.state
  act()
  return momentsOf(before, table.journal.state, table.matchId())
}

const forces = (type, tokens, specials = []) => ({ type, tokens, specials, equipment: [] })
const telling = { secretId: 'secret', text: '', cost: 'isolated' }

test('a Fight and a Special each arrive once, and more tokens are no moment', () => {
  const table = journey()
  const after = (command) => momentsAt(table, () => table.play(command))
  expect(after({ type: 'noise' })).toEqual([])
  expect(after(forces('start-fight', 4, [brute]))).toMatchObject([
    { type: 'fight', tokens: 4, specials: ['Brute'], setting: { place: 'On the way to Depot' } },
  ])
  expect(after(forces('reinforce', 1))).toEqual([])
  expect(after(forces('reinforce', 0, [{ ...brute, id: 'two', name: 'Wailer' }]))).toMatchObject([
    { type: 'special', tokens: 1, specials: ['Wailer'] },
  ])
  expect(after({ type: 'end-fight' })).toEqual([])
  expect(after(forces('start-fight', 0, [brute]))).toMatchObject([{ type: 'special' }])
})

test('each death names its cause and who is left, even where it ends the Fight', () => {
  const table = journey()
  for (const who of ['a', 'b']) table.set(who, 'hits', 3)
  table.play({ ...forces('start-fight', 4), fighters: ['a', 'b'] })
  table.play({ type: 'set-range', range: 'near' }, { override: true })
  const rolls = Object.entries({ a: 10, b: 10, horde: 2 }).map(([id, die]) => ({ id, die }))
  table.play({ type: 'round', round: 1, declared: [], rolls })
  const setting = {
    when: 'Stage 1 of 2 · Fight 1 · Round 1',
    remaining: 'One of us still running',
    party: [{ name: 'C', hits: 0 }],
  }
  expect(momentsAt(table, () => table.infected())).toMatchObject(
    ['A', 'B'].map((name) => ({
      type: 'death',
      who: { name },
      cause: 'Fell to the Horde',
      setting,
    })),
  )
  expect(momentsAt(table, () => table.set('a', 'hits', 1))).toEqual([])
})

test('a moment holds no private text but the secret that was told, which lasts', () => {
  const specials = [{ ...brute, id: 'unmet', name: 'ZEBRA' }]
  const stages = [{ ...blankStage('one', 'Pier'), notes: 'ZEBRA', specials }]
  const sheets = {
    a: { notes: 'ZEBRA' },
    b: { secrets: [{ id: 'secret', text: 'I ran', told: false }] },
  }
  const table = journey({ stages, sheets })
  table.set('a', 'hits', 3)
  const all = [
    () => table.fight({ specials: [{ ...brute, notes: 'ZEBRA' }] }),
    () => table.play({ type: 'shield', who: 'a', to: 'b', telling }),
    () => table.run({ type: 'note', matchId: table.matchId(), notes: 'Pizza' }),
    () => table.play({ type: 'end-fight' }),
    () => table.play({ type: 'end-journey' }),
    () => table.finish(),
    () => table.run({ type: 'end', ended: true }),
  ].flatMap((act) => momentsAt(table, act))
  expect(all).toMatchObject([
    { type: 'fight' },
    { type: 'death', cause: 'Died taking a hit meant for B' },
    { type: 'secret', who: { name: 'B' }, text: 'I ran', isLasting: true },
    { type: 'result' },
    { type: 'end' },
  ])
  expect(JSON.stringify(all)).not.toContain('ZEBRA')
})
