import { expect, test } from 'vitest'
import { GAMES } from '../games/list'
import { toolsOf } from '../games/tools'
import { reopened } from '../journal/testing/toy'
import { matchOf, planOf, playersOf } from './campaign'
import { actorOf, seatedPlayer } from './phone/permit'
import { seatView } from './phone/seat-view'
import { meetingsTable } from './reports/club-table'
import { exportOf } from './reports/export'
import { carriedOn } from './season/begin'
import { roundsOf } from './season/rounds'
import { club, resultOf } from './testing/club'
import { newTable, NOW } from './testing/table'
import { viewOf } from './view'

const merging = (id, intoId) => ({ type: 'merge-player', id, intoId })

test('a list of names joins as one action', () => {
  const app = club(1)
  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name, name }))
  expect(app.run({ type: 'add-players', players }).text).toBe('Ann, Bo and Cy join')
  expect(playersOf(app.journal.state).map(({ number }) => number)).toEqual([1, 2, 3, 4])
  expect(app.ask({ type: 'add-players', players }).kind).toBe('stale')
  app.undo()
  expect(playersOf(app.journal.state)).toHaveLength(1)
})

test.each(GAMES)('$name: all that was one entry’s is the other’s, until it is undone', (game) => {
  const table = newTable(game)
  toolsOf(game).playAtRandom(table)
  const [{ playerId: goneId }] = matchOf(table.journal.state, table.matchId()).result.sides
  const { name } = table.journal.state.players[goneId]
  const careers = game.careers(table.campaign())
  const keptId = table.addPlayer('Jonathan')
  const before = exportOf(table.journal.state)
  table.run(merging(goneId, keptId))

  const { state, lastSeq } = table.journal
  const written = table.journal.entry(lastSeq).patches.map(({ path }) => path.slice(0, 2).join())
  expect(new Set(written)).toEqual(new Set([`players,${goneId}`]))
  const { campaign, standings } = exportOf(state)
  expect(campaign.mergedPlayers).toEqual([{ id: goneId, name, mergedInto: keptId }])
  const read = [viewOf(state), campaign.matches, campaign.rounds, carriedOn(state, true)]
  expect(JSON.stringify(read)).not.toContain(`"playerId":"${goneId}"`)
  const { points, score, played } = before.standings.find((row) => row.playerId === goneId)
  expect(standings.find((row) => row.playerId === keptId)).toMatchObject({ points, score, played })
  const owners = (roster) => JSON.stringify(roster).match(/(?<="playerId":)[^,}]+/g) ?? []
  expect(owners(campaign.roster)).toEqual(
    owners(before.campaign.roster).map((id) => (id === `"${goneId}"` ? `"${keptId}"` : id)),
  )
  expect(seatedPlayer(state, goneId).id).toBe(keptId)
  expect(exportOf(reopened(table.journal).state)).toEqual(exportOf(state))

  table.run({ type: 'rename-player', id: keptId, name })
  const rowsOf = (tables) => tables.map(({ rows }) => rows.map(String).sort()).sort()
  expect(rowsOf(game.careers(table.campaign()))).toEqual(rowsOf(careers))
  table.undo()
  table.undo()
  expect(exportOf(table.journal.state)).toEqual(before)
})

test.each(GAMES)('$name: a merged player’s game is reopened, followed and finished', (game) => {
  const table = newTable(game)
  toolsOf(game).playAtRandom(table)
  const matchId = table.matchId()
  const [{ playerId: goneId }] = matchOf(table.journal.state, matchId).result.sides
  const keptId = table.addPlayer('Jonathan')
  table.run({ type: 'reopen', matchId })
  table.run(merging(goneId, keptId))
  expect(seatView(table.journal, keptId)).toMatchObject({ type: 'match', id: matchId })
  const photo = { type: 'set-player-photo', id: keptId, photo: 'f'.repeat(64) }
  expect(table.journal.prepare(photo, NOW, actorOf(keptId)).ok).toBe(true)
  expect(table.run({ type: 'finish', matchId }).text).not.toContain('A guest')

  // It was played on as the one who stays, so its stored state and result agree.
  const { state, result, rulings } = table.journal.state.matches[matchId]
  for (const { sides } of [result, game.result(state, rulings)]) {
    expect(sides[0].playerId).toBe(keptId)
  }
})

test('two who played in one game are not merged, by a merge or by an undo', () => {
  const app = club(3)
  const [ann, bo, cy] = app.ids
  const matchId = app.record([ann, bo], [2, 1])
  expect(app.ask(merging(ann, bo)).message).toBe(
    'P0 and P1 both played in Typed in, so they cannot be one person.',
  )
  app.run({ type: 'correct-result', matchId, result: resultOf([ann, cy], [2, 1]) })
  app.run(merging(bo, ann))
  expect(() => app.undo({ match: matchId })).toThrow('would be in Typed in twice')
  expect(app.ask(merging(cy, bo)).message).toBe('That player is not in this campaign.')
})

test('fixtures, byes, walkovers, bonuses and meetings follow a chain of merges', () => {
  const app = club(3)
  const { byeId, planned } = app.pair()
  const [{ id, playerIds }] = planned
  const second = app.addPlayer('Second')
  const third = app.addPlayer('Third')
  app.run({ type: 'adjust-points', id: 'a', playerId: playerIds[0], points: 2, reason: 'Painted' })
  app.run(merging(playerIds[0], second))
  app.run(merging(second, third))
  expect(planOf(app.journal.state)[0].playerIds).toEqual([third, playerIds[1]])
  app.run({ type: 'settle-fixture', id, settlement: { type: 'walkover', winnerId: third } })
  expect(app.rows()[0]).toEqual([1, 'Third', 5])

  app.record([third, playerIds[1]], [2, 1])
  expect(roundsOf(app.journal.state)).toMatchObject([{ byeId, fixtures: [] }])
  app.run(merging(third, byeId))
  expect(roundsOf(app.journal.state)[0].byeId).toBeNull()
  expect(app.rows().map(([, , points]) => points)).toEqual([5, 0])
  expect(meetingsTable(app.journal.state).rows[0].slice(1)).toEqual(['', 'won 1'])
})

test('nobody keeps a walkover against their own second entry', () => {
  const app = club(2)
  const [{ id }] = app.pair().planned
  app.run({ type: 'settle-fixture', id, settlement: { type: 'walkover', winnerId: app.ids[0] } })
  app.run(merging(app.ids[1], app.ids[0]))
  expect(app.rows()).toEqual([[1, 'P0', 0]])
})
