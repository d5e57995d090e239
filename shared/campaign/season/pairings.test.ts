import { expect, test } from 'vitest'
import { seeded, shuffle } from '../../core/dice'
import { total } from '../../core/total'
import { adrenaline } from '../../games/adrenaline/game'
import { planOf } from '../campaign'
import { standingsTable } from '../reports/standings-table'
import { club } from '../testing/club'
import { dealTables, pairUp, scenarioToPair } from './pairings'
import { standings } from './standings'

const keyOf = (pair) => pair.toSorted().join()

test.each([3, 4, 5, 6, 7, 8, 10])(
  '%i players all meet once, and each round seats each once',
  (size) => {
    const table = club(size)
    const rounds = Array.from({ length: size % 2 ? size : size - 1 }, () => table.pair())
    expect(new Set(rounds.flatMap(({ tables }) => tables.map(keyOf))).size).toBe(
      (size * (size - 1)) / 2,
    )
    rounds.forEach(({ number, tables, byeId }, index) => {
      expect(number).toBe(index + 1)
      expect([...tables.flat(), byeId].filter(Boolean).sort()).toEqual(table.ids.toSorted())
    })
  },
)

test('those who have met, are planned to, or have dropped out are left out', () => {
  const { ids, record, run, pair } = club(4)
  record([ids[0], ids[1]], [1, 0])
  run({
    type: 'plan',
    planned: [{ id: 'p', title: '', scenarioId: null, playerIds: [ids[2], ids[0]] }],
  })
  run({ type: 'set-player-active', id: ids[3], active: false })
  expect(pair().tables.map(keyOf)).toEqual([keyOf([ids[1], ids[2]])])
})

test('500 players get one whole round, and 50 can be paired again and again', () => {
  expect(club(500).pair().tables).toHaveLength(250)
  const table = club(50)
  for (let round = 0; round < 30; round++) table.pair()
  expect(planOf(table.journal.state)).toHaveLength(750)
})

test('the bye goes round after a drop-out, and a late joiner causes no needless rematch', () => {
  const four = club(4)
  for (const { tables } of [four.pair(), four.pair()])
    for (const one of tables) four.record(one, [1, 0])
  four.run({ type: 'set-player-active', id: four.ids[3], active: false })
  expect(four.pair().byeId).not.toBe(four.pair().byeId)

  const five = club(5)
  const met = [1, 2, 3].flatMap(() => five.pair().tables.map(keyOf))
  five.addPlayer('Late')
  expect(
    five
      .pair()
      .tables.map(keyOf)
      .filter((key) => met.includes(key)),
  ).toEqual([])
})

function everyPairing([first, ...others]) {
  if (!first) return [[]]
  return others.flatMap((rival) =>
    everyPairing(others.filter((one) => one !== rival)).map((rest) => [[first, rival], ...rest]),
  )
}

test.each([3, 4, 5, 6, 7, 8, 9, 10])('among %i, no other pairing is better', (size) => {
  const table = club(size, undefined, size)
  const random = seeded(size)
  const played = []
  const byes = []
  for (let round = 0; round < 12; round++) {
    const came = shuffle(table.ids, random).slice(0, Math.max(2, size - Math.floor(random() * 3)))
    const isByTable = random() < 0.5
    const ranks = standings(table.journal.state).map(({ playerId }) => playerId)
    const meritOf = (tables, byeId) =>
      [
        byes.filter((id) => id === byeId).length,
        -played.flat().filter((id) => id === byeId).length,
        total(tables, (one) => played.filter((other) => keyOf(other) === keyOf(one)).length),
        isByTable ? total(tables, ([a, b]) => Math.abs(ranks.indexOf(a) - ranks.indexOf(b))) : 0,
      ].map((figure) => figure + 0)
    const merits = (came.length % 2 ? came : [null]).flatMap((byeId) =>
      everyPairing(came.filter((id) => id !== byeId)).map((tables) => meritOf(tables, byeId)),
    )
    const [best] = merits.sort((a, b) => a.map((figure, at) => figure - b[at]).find(Boolean) ?? 0)
    const { tables, byeId } = table.pair(came, isByTable)
    expect(meritOf(tables, byeId)).toEqual(best)
    for (const one of tables) table.record(one, [Math.floor(random() * 5), 2])
    played.push(...tables)
    if (byeId) byes.push(byeId)
  }
})

test('nobody, or one player, is given no table', () => {
  const { journal, ids } = club(1)
  expect([pairUp(journal.state, []).tables, pairUp(journal.state, ids).tables]).toEqual([[], []])
})

test('a night’s tables are even, and keep apart those who have met', () => {
  const { ids, journal, record } = club(9, adrenaline)
  const sizes = (came, count) =>
    dealTables(journal.state, came, count).tables.map(({ length }) => length)
  expect([sizes(ids, 2), sizes(ids.slice(1), 2)]).toEqual([
    [5, 4],
    [4, 4],
  ])
  const first = dealTables(journal.state, ids, 3).tables
  for (const one of first) record(one, [3, 2, 1])
  const tableOf = (id) => first.findIndex((one) => one.includes(id))
  for (const one of dealTables(journal.state, ids, 3).tables)
    expect(one.map(tableOf).sort()).toEqual([0, 1, 2])
})

test('a round’s scenario follows that of the round before, whenever its games are played', () => {
  const table = club(4)
  const due = () => scenarioToPair(table.journal.state)
  function pair() {
    const scenarioId = due()
    const planned = table.pair().planned.map((one) => ({ ...one, scenarioId }))
    table.run({ type: 'plan', planned })
    return planned
  }
  const play = ({ id, playerIds, scenarioId }) =>
    table.record(playerIds, [1, 0], { planId: id, scenarioId })
  const [first, postponed] = pair()
  expect(first.scenarioId).toBe('dancing-in-the-streets')
  play(first)
  expect(due()).toBe('parking-lot')
  pair().forEach(play)
  play(postponed)
  expect(due()).toBe('town-square')
  expect([pair(), pair(), pair(), pair()][3][0].scenarioId).toBe('last-stand')
  expect(due()).toBe('dancing-in-the-streets')
  table.run({ type: 'set-length', length: { type: 'story' } })
  expect(due()).toBeNull()
  expect(scenarioToPair(club(6, adrenaline).journal.state)).toBeNull()
})

test('a player who lost with no score is listed above those who have yet to play', () => {
  const table = club(4)
  table.record([table.ids[0], table.ids[3]], [1, 0])
  expect(standingsTable(table.journal.state).rows.map((row) => row.slice(0, 2))).toEqual([
    [1, 'P0'],
    [2, 'P3'],
    ['–', 'P1'],
    ['–', 'P2'],
  ])
})
