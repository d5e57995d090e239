import { expect, test } from 'vitest'
import { booksOf, correctAndReopen } from '../../../campaign/testing/books'
import { newTable } from '../../../campaign/testing/table'
import { toolsOf } from '../../tools'
import { adrenaline } from '../game'
import { recordOf } from '../records'

function playedAtRandom(seed) {
  const table = newTable(adrenaline, seed)
  toolsOf(adrenaline).playAtRandom(table)
  return table
}

test.each([1, 2, 3, 4])(
  'seed %i: each corrected player, score and place outlasts a Reopen',
  (seed) => {
    const table = playedAtRandom(seed)
    let { sides } = booksOf(table.journal.state, table.matchId()).result
    const correct = (typed) =>
      (sides = correctAndReopen(table, { result: { sides: typed } }).result.sides)
    const placed = (typed) => {
      const placings = adrenaline.judge(typed.map(({ score }) => score))
      return typed.map((side, at) => ({ ...side, ...placings[at] }))
    }
    for (const seat of sides.keys()) {
      const playerId = table.addPlayer(`Jonathan ${seat}`)
      expect(correct(sides.with(seat, { ...sides[seat], playerId }))[seat].playerId).toBe(playerId)
      expect(table.state().fighters[seat].player).toBe(`Jonathan ${seat}`)
      const score = 500 + Math.max(seat, 1)
      expect(correct(placed(sides.with(seat, { ...sides[seat], score })))[seat]).toMatchObject({
        score,
        place: 1,
      })
    }
    // The first two seats are level in last place, until the tie is broken by hand.
    const place = sides.length
    expect(correct(sides.with(0, { ...sides[0], place }))[0].place).toBe(place)
    expect(correct(sides.with(1, { ...sides[1], playerId: null }))[1].playerId).toBeNull()
  },
)

test('the killshots of a tracked match cannot be typed over', () => {
  const table = playedAtRandom(1)
  const { sides } = adrenaline.facts.read(table.state())
  const facts = { sides: sides.with(0, { kills: 99, deaths: 0 }), table: null }
  expect(() => correctAndReopen(table, { facts })).toThrow('come from the boards')
})

test('killshots that nobody counted are unknown, and no honour is given on part of them', () => {
  const table = newTable(adrenaline)
  const ids = ['Ann', 'Bo', 'Cy'].map((name) => table.addPlayer(name))
  const sides = ids.map((playerId, at) => ({
    playerId,
    label: '',
    score: 9 - at,
    place: at + 1,
    verdict: at ? 'loss' : 'win',
    detail: '',
  }))
  const counted = (kills) => ({
    sides: kills.map((one) => ({ kills: one, deaths: null })),
    table: null,
  })
  const record = (matchId, facts?) =>
    table.run({
      type: 'record',
      matchId,
      title: matchId,
      planId: null,
      result: { sides },
      ...(facts && { facts }),
    })
  const counts = ({ rows }) => rows.map((row) => row.slice(-2))
  const careers = () => counts(adrenaline.careers(table.campaign())[0])

  record('first', counted([5, 3, 0]))
  record('second')
  expect(careers()).toEqual([
    ['5+', '?'],
    ['3+', '?'],
    ['?', '?'],
  ])
  expect(counts(recordOf(table.campaign(), ids[0]))).toEqual([['5+', '?']])
  expect(adrenaline.honours(table.campaign())).toEqual([])

  table.run({
    type: 'correct-result',
    matchId: 'second',
    result: { sides },
    facts: counted([1, 7, 0]),
  })
  expect(careers()).toEqual([
    [6, '?'],
    [10, '?'],
    [0, '?'],
  ])
  expect(adrenaline.honours(table.campaign())).toEqual([
    { title: 'Deadliest', names: ['Bo'], why: '10 killshots' },
  ])
})
