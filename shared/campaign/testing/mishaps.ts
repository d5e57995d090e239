import { expect } from 'vitest'
import { pick, rollDie, shuffle } from '../../core/dice'
import { setupOf } from '../../games/adrenaline/match/start'
import { deal } from '../../games/adrenaline/roster/character-draft'
import { usualOptions } from '../../games/adrenaline/roster/line-up'
import { sampleTeam } from '../../games/project-z/data/sample-teams'
import { SCENARIOS } from '../../games/project-z/scenarios/built-in'
import { tonightOf } from '../season/desk'
import { dealTables } from '../season/pairings'
import { roundsOf } from '../season/rounds'
import { resultOf } from './club'

/** All that happens to a league. Each act is done in the app and on paper, or gives false if it cannot be. */
export function mishapsOf(app, paper) {
  const { random } = app
  const { isPaired } = paper
  const some = (items, act) => items.length > 0 && act(pick(items, random))
  const someDay = () => `2026-01-${9 + rollDie(9, random)}`
  const someTable = () =>
    shuffle(paper.players, random).slice(0, isPaired ? 2 : 2 + rollDie(3, random))
  const teamsOf = (players) =>
    players.map((id) =>
      pick(
        Object.keys(paper.owners).filter((team) => paper.owners[team] === id),
        random,
      ),
    )

  function welcome(playerId) {
    paper.players.push(playerId)
    if (!isPaired) return
    const team = sampleTeam('survivors', app.newId())
    app.editRoster({ type: 'add-team', team, playerId })
    paper.owners[team.id] = playerId
  }

  /** Gives a game new scores and casualties, and the part of a command that says so. */
  function outcomeOf(game) {
    game.scores = game.players.map(() => rollDie(4, random))
    game.slain = game.teams.flatMap((team) =>
      random() < 0.4 ? `${team}-${rollDie(4, random)}` : [],
    )
    const { sides } = resultOf(game.players, game.scores)
    game.teams.forEach((team, side) => (sides[side].entrantId = team))
    return { matchId: game.matchId, result: { sides }, casualties: game.slain, override: true }
  }

  function play(players) {
    const day = someDay()
    const teams = isPaired ? teamsOf(players) : []
    const game = { matchId: app.newId(), date: `${day}T19:00:00.000Z`, players, teams }
    app.run({
      type: 'record',
      title: 'Game',
      planId: null,
      date: game.date,
      day,
      ...outcomeOf(game),
    })
    paper.lineFor(players, day).game = game
    paper.enter(game)
  }

  function setupFor(players) {
    if (!isPaired)
      return setupOf(usualOptions(app.campaign()), players, deal(players.length, true, random))
    const seats = teamsOf(players).map((teamId, zone) => ({ teamId, zone, survival: null }))
    return { scenario: SCENARIOS[0].id, layout: null, seats, override: true }
  }

  function abandon(players) {
    if (!isPaired && players.length < 3) return false
    const matchId = app.newId()
    const day = someDay()
    app.run({ type: 'start', matchId, setup: setupFor(players), rulings: {}, planId: null, day })
    app.run({ type: 'abandon', matchId })
    paper.forget(paper.lineFor(players, day))
    paper.abandoned.push({ players })
  }

  function seatTables(came) {
    const day = someDay()
    const round = { number: tonightOf(app.journal.state, day).number, byeId: null, date: day }
    const { tables } = dealTables(app.journal.state, came, Math.ceil(came.length / 5))
    const planned = tables.map((playerIds) => ({
      id: app.newId(),
      title: '',
      scenarioId: null,
      playerIds,
      round,
    }))
    app.run({ type: 'plan', planned })
    paper.nightOn(day).lines.push(...planned.map(asLine))
  }

  const asLine = ({ id, playerIds }) => ({ fixtureId: id, players: playerIds })

  function settle(line, settlement) {
    app.run({ type: 'settle-fixture', id: line.fixtureId, settlement })
    line.settlement = settlement && { ...settlement }
  }

  const acts = {
    pair() {
      const came = shuffle(paper.active(), random).slice(rollDie(2, random) - 1)
      if (came.length < (isPaired ? 2 : 3)) return false
      if (!isPaired) return seatTables(came)
      const { number, planned, byeId } = app.pair(came)
      expect(paper.rounds[number - 1]?.lines ?? []).toEqual([])
      paper.rounds[number - 1] = { members: came, byeId, lines: planned.map(asLine) }
    },
    // Any open fixture may be played next, so the others are put off.
    playFixture: () => some(paper.openLines(), ({ players }) => play(players)),
    playUnplanned: () => play(someTable()),
    abandon: () =>
      abandon(pick([someTable(), ...paper.openLines().map(({ players }) => players)], random)),
    callOff: () => some(paper.openLines(), (line) => settle(line, { type: 'called-off' })),
    openAgain: () =>
      some(
        paper.lines().filter((line) => line.settlement && !line.game),
        (line) => settle(line, null),
      ),
    strike: () =>
      some(paper.playedLines(), (line) => {
        app.run({ type: 'strike', matchId: line.game.matchId, struck: true })
        line.game.isStruck = true
        paper.forget(line)
      }),
    remove: () =>
      some(paper.playedLines(), (line) => {
        app.run({ type: 'remove-match', matchId: line.game.matchId })
        paper.history = paper.history.filter((one) => one !== line.game)
        paper.forget(line)
      }),
    correct: () =>
      some(paper.playedLines(), ({ game }) => {
        const pending = app.ask({ type: 'correct-result', ...outcomeOf(game) })
        // The dice may give the very result that it has.
        if (pending.ok) app.journal.commit(pending)
        else expect(pending.kind).toBe('stale')
      }),
    joinLate: () => welcome(app.addPlayer(app.newId())),
    dropOut() {
      if (paper.active().length < 4) return false
      paper.dropped.push(pick(paper.active(), random))
      app.run({ type: 'set-player-active', id: paper.dropped.at(-1), active: false })
    },
    bonus() {
      const bonus = { playerId: pick(paper.players, random), points: pick([-1, 2], random) }
      app.run({ type: 'adjust-points', id: app.newId(), reason: 'Why', ...bonus })
      paper.bonuses.push(bonus)
    },
    merge() {
      if (paper.players.length < 4) return false
      const [id, intoId] = shuffle(paper.players, random)
      const pending = app.ask({ type: 'merge-player', id, intoId })
      expect(pending.ok).toBe(!paper.haveMet(id, intoId))
      if (!pending.ok) return false
      app.journal.commit(pending)
      paper.merge(id, intoId)
    },
  }

  const pairedActs = {
    walkover: () =>
      some(paper.openLines(), (line) =>
        settle(line, { type: 'walkover', winnerId: line.players[0] }),
      ),
    move: () =>
      some(paper.playedLines(), (line) => {
        const at = rollDie(paper.rounds.length, random) - 1
        const round = paper.rounds[at]
        if (round.lines.includes(line) || !round.lines.length) return false
        const { players, game } = line
        const roundId = roundsOf(app.journal.state)[at].id
        app.run({ type: 'set-round', matchId: game.matchId, roundId })
        paper.forget(line)
        round.lines.push({ players, game })
        round.members.push(...players)
      }),
    // What is painted on a base changes nothing in the books.
    renumber: () =>
      some(Object.values(app.campaign().roster.teams), ({ team }) => {
        const { number, shown = number } = pick(team.units[0].miniatures, random)
        const edit = { type: 'renumber', number, shown: shown + 1 }
        app.editRoster({ type: 'edit-team', teamId: team.id, edit })
      }),
    revive: () =>
      some(paper.dead(), (revived) => {
        const [, teamId, number] = /(.*)-(\d+)/.exec(revived)
        const entry = {
          type: 'condition',
          id: app.newId(),
          teamId,
          number: Number(number),
          condition: 'ready',
        }
        app.editRoster({ type: 'enter', entry })
        paper.history.push({ revived })
      }),
  }

  if (isPaired) app.run({ type: 'set-rulings', rulings: { 'slain-return': 'dead' } })
  app.ids.forEach(welcome)
  return { ...acts, ...(isPaired && pairedActs) }
}
