import { describe, expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { beginCampaign, carriedOn } from './begin'
import { matchesOf, planOf, playersOf } from '../campaign'
import { nextRound } from './pairings'
import { progressOf } from './progress'
import { closingOf } from '../reports/closing'
import { club, PAIRED } from '../testing/club'
import { NOW } from '../testing/table'
import { viewOf } from '../view'

function planRound({ run, newId, journal }) {
  const round = nextRound(journal.state)
  const { number, byeId } = round
  const planned = round.pairs.map((playerIds) => ({
    id: newId(),
    title: `Round ${number}`,
    scenarioId: null,
    playerIds,
    round: { number, byeId },
  }))
  run({ type: 'plan', planned })
  return { ...round, planned }
}

describe('pairing', () => {
  test.each([3, 4, 5, 8])(
    '%i players all meet once, and each round seats each of them once',
    (size) => {
      const table = club(size)
      const rounds = Array.from({ length: size % 2 ? size : size - 1 }, () => planRound(table))
      const met = rounds.flatMap(({ pairs }) => pairs.map((pair) => pair.toSorted().join()))
      expect(new Set(met).size).toBe((size * (size - 1)) / 2)
      rounds.forEach(({ number, pairs, byeId }, index) => {
        expect(number).toBe(index + 1)
        expect([...pairs.flat(), byeId].filter(Boolean).sort()).toEqual(table.ids.toSorted())
      })
    },
  )

  test('those who have met, are planned to, or have dropped out are left out', () => {
    const { ids, record, run, journal } = club(4)
    record([ids[0], ids[1]], [1, 0])
    run({
      type: 'plan',
      planned: [{ id: 'p', title: '', scenarioId: null, playerIds: [ids[2], ids[0]] }],
    })
    run({ type: 'set-player-active', id: ids[3], active: false })
    expect(nextRound(journal.state).pairs.map((pair) => pair.toSorted())).toEqual([
      [ids[1], ids[2]],
    ])
  })

  test('500 players get one whole round, and 50 can be paired again and again', () => {
    expect(planRound(club(500)).pairs).toHaveLength(250)
    const table = club(50)
    for (let round = 0; round < 30; round++) planRound(table)
    expect(planOf(table.journal.state)).toHaveLength(750)
  })
})

describe('the plan', () => {
  test('a result uses up only the planned game that it is, and removing it puts that back', () => {
    const table = club(4)
    const [first, second] = planRound(table).planned
    const open = () => planOf(table.journal.state).map(({ id }) => id)
    table.record([first.playerIds[0], second.playerIds[0]], [1, 0], { planId: first.id })
    expect(open()).toEqual([first.id, second.id])
    const matchId = table.record(second.playerIds, [1, 0], { planId: first.id })
    expect(open()).toEqual([first.id])
    table.run({ type: 'remove-match', matchId })
    expect(open()).toEqual([first.id, second.id])
  })

  test.each(GAMES)('a $name match that is started from the plan keeps its name', (game) => {
    const table = club(0, game)
    table.run({
      type: 'plan',
      planned: [{ id: 'p', title: 'Friday', scenarioId: null, playerIds: [] }],
    })
    const start = (setup) =>
      table.run({ type: 'start', matchId: 'm', setup, rulings: {}, planId: 'p' })
    const stopHere = new Error()
    const driver = {
      ...table,
      start: (setup) => {
        start(setup)
        throw stopHere
      },
    }
    expect(() => toolsOf(game).playAtRandom(driver)).toThrow(stopHere)
    expect([matchesOf(table.journal.state)[0].title, planOf(table.journal.state)]).toEqual([
      expect.stringMatching(/^Friday · /),
      [],
    ])
  })
})

describe('a campaign’s length', () => {
  test('a round is over once all who can play have, and the last one ends the campaign', () => {
    const table = club(5)
    table.run({ type: 'set-length', length: { type: 'rounds', rounds: 2 } })
    const seen = []
    let matchId
    for (const round of [1, 2]) {
      for (const pair of planRound(table).pairs) {
        matchId = table.record(pair, [round, 0])
        const { played, isOver } = progressOf(table.journal.state)
        seen.push([played, isOver])
      }
    }
    expect(seen).toEqual([
      [0, false],
      [1, false],
      [1, false],
      [2, true],
    ])
    table.run({ type: 'strike', matchId, struck: true })
    expect(progressOf(table.journal.state).isOver).toBe(false)
  })

  test('a story gives each table each scenario, and after the last it is over', () => {
    const table = club(4)
    table.run({ type: 'set-length', length: { type: 'story' } })
    for (const scenarioId of PAIRED.story.scenarioIds) {
      for (const pair of planRound(table).pairs) {
        expect(viewOf(table.journal.state).nextScenarioId).toBe(scenarioId)
        table.record(pair, [1, 0], { scenarioId })
      }
    }
    expect(progressOf(table.journal.state)).toEqual({ played: 6, of: 6, toCome: [], isOver: true })
  })

  test('the closing names the champion, or all who share the lead', () => {
    const { ids, record, journal } = club(3)
    record([ids[0], ids[1]], [5, 2])
    record([ids[2], ids[1]], [5, 2])
    expect(closingOf(journal.state).top).toMatchObject({
      title: 'Joint champions',
      names: ['P0', 'P2'],
    })
    record([ids[2], ids[0]], [9, 2])
    expect(closingOf(journal.state)).toMatchObject({
      top: { title: 'Champion', names: ['P2'], why: '6 points from 2 games' },
      honours: [
        { names: ['P2'], why: '2 wins' },
        { names: ['P2'], why: 'VP 9' },
      ],
    })
  })

  test.each(GAMES)('the next $name season has the players, and the roster if wanted', (game) => {
    const table = club(0, game)
    toolsOf(game).playAtRandom(table)
    const { state } = table.journal
    const next = (keeps) =>
      beginCampaign(
        game,
        'Next',
        { id: 'next', at: NOW, checksum: () => 0 },
        carriedOn(state, keeps),
      )
    const names = (campaign) => game.entrants(viewOf(campaign)).map(({ name }) => name)
    expect(next(false).state).toMatchObject({ roster: game.newRoster(), matches: {} })
    expect(playersOf(next(false).state)).toEqual(playersOf(state))
    expect(names(state)).toEqual(expect.arrayContaining(names(next(true).state)))
    expect([...next(true).kind.checkWhole(next(true).state)].filter(Boolean)).toEqual([])
  })
})
