import { describe, expect, test } from 'vitest'
import { adrenaline } from '../../games/adrenaline/game'
import { GAMES } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { beginCampaign, carriedOn } from './begin'
import { matchesOf, planOf, playersOf } from '../campaign'
import { progressOf } from './progress'
import { closingOf } from '../reports/closing'
import { club, PAIRED } from '../testing/club'
import { NOW } from '../testing/table'
import { viewOf } from '../view'

describe('the plan', () => {
  test('a result uses up only the planned game that it is, and removing it puts that back', () => {
    const table = club(4)
    const [first, second] = table.pair().planned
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
  test('a round is over once all who can play have, and after the last the end is offered', () => {
    const table = club(5)
    table.run({ type: 'set-length', length: { type: 'rounds', rounds: 2 } })
    const seen = []
    let matchId
    for (const round of [1, 2]) {
      for (const pair of table.pair().tables) {
        matchId = table.record(pair, [round, 0])
        const { played, hasRunItsLength } = progressOf(table.journal.state)
        seen.push([played, hasRunItsLength])
      }
    }
    expect(seen).toEqual([
      [0, false],
      [1, false],
      [1, false],
      [2, true],
    ])
    table.run({ type: 'strike', matchId, struck: true })
    expect(progressOf(table.journal.state).hasRunItsLength).toBe(false)
  })

  test('a story gives each table each scenario, and after the last the end is offered', () => {
    const table = club(4)
    table.run({ type: 'set-length', length: { type: 'story' } })
    for (const scenarioId of PAIRED.story.scenarioIds) {
      for (const pair of table.pair().tables) {
        expect(viewOf(table.journal.state).nextScenarioId).toBe(scenarioId)
        table.record(pair, [1, 0], { scenarioId })
      }
    }
    expect(progressOf(table.journal.state)).toEqual({
      unit: 'Scenario',
      played: 6,
      of: 6,
      hasRunItsLength: true,
    })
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
        { names: ['P2'], why: 'Scored 9' },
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

test('a match that follows a removed one gets a title of its own', () => {
  const table = club(0, adrenaline)
  const play = () => toolsOf(adrenaline).playAtRandom(table)
  play()
  const matchId = table.matchId()
  play()
  table.run({ type: 'remove-match', matchId })
  play()
  expect(matchesOf(table.journal.state).map(({ title }) => title)).toEqual(['Match 2', 'Match 3'])
})
