import { expect, test } from 'vitest'
import { pick, seeded, shuffle } from '../../core/dice'
import { total } from '../../core/total'
import { reopened } from '../../journal/testing/toy'
import { planOf } from '../campaign'
import { club } from '../testing/club'
import { roundsOf } from './rounds'
import { standings } from './standings'

/** A league as an organiser would keep it on paper: rounds, each a list of lines. */
function paperLeague(ids) {
  const league = { players: [...ids], dropped: [], rounds: [], bonuses: [] }
  const active = () => league.players.filter((id) => !league.dropped.includes(id))
  const lines = () => league.rounds.flatMap((round) => round.lines)
  const isOpen = (line) => line.fixtureId && !line.scores && !line.settlement

  function lineFor(pair) {
    const unplayed = lines().filter(
      (line) => line.fixtureId && !line.scores && pair.every((id) => line.pair.includes(id)),
    )
    const fixture = unplayed.find(isOpen) ?? unplayed[0]
    if (fixture) return fixture
    const isBusy = (round, id) =>
      round.byeId === id || round.lines.some((line) => line.pair.includes(id))
    let round = league.rounds.find(
      (one) =>
        !one.lines.length || pair.every((id) => one.members.includes(id) && !isBusy(one, id)),
    )
    if (!round) league.rounds.push((round = { lines: [] }))
    if (!round.lines.length) Object.assign(round, { members: [...active(), ...pair], byeId: null })
    round.lines.push({ pair })
    return round.lines.at(-1)
  }

  function forget(line) {
    delete line.scores
    if (line.fixtureId) return
    for (const round of league.rounds) round.lines = round.lines.filter((other) => other !== line)
  }

  function table() {
    const games = (id) => lines().filter((line) => line.scores && line.pair.includes(id))
    const earned = (id, { pair, scores }) =>
      [0, 1, 3][1 + Math.sign(scores[id] - scores[pair.find((one) => one !== id)])]
    const hasBegun = (round) => round.lines.some((line) => line.scores || line.settlement?.winnerId)
    const points = (id) =>
      total(games(id), (line) => earned(id, line)) +
      3 * lines().filter((line) => !line.scores && line.settlement?.winnerId === id).length +
      3 * league.rounds.filter((round) => round.byeId === id && hasBegun(round)).length +
      total(league.bonuses, (bonus) => (bonus.playerId === id ? bonus.points : 0))
    const merit = (id) => [
      points(id),
      total(games(id), (line) =>
        line.pair.every((one) => points(one) === points(id)) ? earned(id, line) : 0,
      ),
      total(games(id), ({ scores }) => scores[id]),
    ]
    const merits = league.players.map(merit)
    const isAhead = (one, other) =>
      (one.map((figure, at) => figure - other[at]).find(Boolean) ?? 0) > 0
    const rows = merits.map((own, index) => [
      league.players[index],
      [1 + merits.filter((other) => isAhead(other, own)).length, own[0], own[2]],
    ])
    return Object.fromEntries(rows)
  }
  return { league, active, lines, isOpen, lineFor, forget, table }
}

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'a league of %i keeps the books that paper would',
  (size) => {
    const random = seeded(size)
    const app = club(size, undefined, size)
    const { league, active, lines, isOpen, lineFor, forget, table } = paperLeague(app.ids)
    const some = (isWanted, act) =>
      lines().some(isWanted) && act(pick(lines().filter(isWanted), random))
    const scoresOf = (pair) => Object.fromEntries(pair.map((id) => [id, Math.floor(random() * 4)]))
    function play(pair) {
      const line = lineFor(pair)
      line.scores = scoresOf(pair)
      const date = `2026-01-${10 + Math.floor(random() * 19)}T12:00:00.000Z`
      line.matchId = app.record(
        pair,
        pair.map((id) => line.scores[id]),
        { date },
      )
    }
    const settle = (line, settlement) => {
      app.run({ type: 'settle-fixture', id: line.fixtureId, settlement })
      line.settlement = settlement
    }
    const playFixture = () => some(isOpen, ({ pair }) => play(pair))
    const acts = [
      playFixture,
      playFixture,
      playFixture,
      playFixture,
      () =>
        some(
          (line) => line.scores,
          (line) => {
            const at = Math.floor(random() * league.rounds.length)
            const round = league.rounds[at]
            if (round.lines.includes(line) || !round.lines.length) return
            const { pair, scores, matchId } = line
            app.run({ type: 'set-round', matchId, roundId: roundsOf(app.journal.state)[at].id })
            forget(line)
            round.lines.push({ pair, scores, matchId })
            round.members.push(...pair)
            if (pair.includes(round.byeId)) round.byeId = null
          },
        ),
      () => play(shuffle(league.players, random).slice(0, 2)),
      () => {
        const came = shuffle(active(), random).slice(Math.floor(random() * 2))
        if (came.length < 2) return
        const { number, planned, byeId } = app.pair(came)
        const paired = planned.map(({ id, playerIds }) => ({ fixtureId: id, pair: playerIds }))
        expect(league.rounds[number - 1]?.lines ?? []).toEqual([])
        league.rounds[number - 1] = { members: came, byeId, lines: paired }
      },
      () =>
        some(isOpen, (line) =>
          settle(
            line,
            pick([{ type: 'called-off' }, { type: 'walkover', winnerId: line.pair[0] }], random),
          ),
        ),
      () =>
        some(
          (line) => line.settlement && !line.scores,
          (line) => settle(line, null),
        ),
      () =>
        some(
          (line) => line.scores,
          (line) => {
            const { matchId } = line
            app.run(
              pick(
                [
                  { type: 'strike', matchId, struck: true },
                  { type: 'remove-match', matchId },
                ],
                random,
              ),
            )
            forget(line)
          },
        ),
      () =>
        some(
          (line) => line.scores,
          (line) => {
            const scores = scoresOf(line.pair)
            const { result } = app.recording(line.pair, Object.values(scores))
            const pending = app.ask({ type: 'correct-result', matchId: line.matchId, result })
            if (pending.ok) app.journal.commit(pending)
            line.scores = scores
          },
        ),
      () => {
        const playerId = pick(active(), random)
        if (random() < 0.4) league.players.push(app.addPlayer('Late'))
        else if (random() < 0.5 && active().length > 3) {
          app.run({ type: 'set-player-active', id: playerId, active: false })
          league.dropped.push(playerId)
        } else {
          league.bonuses.push({ playerId, points: pick([-1, 2], random) })
          app.run({
            type: 'adjust-points',
            id: app.newId(),
            reason: 'Why',
            ...league.bonuses.at(-1),
          })
        }
      },
    ]

    for (let step = 0; step < 150; step++) {
      pick(acts, random)()
      const { state } = app.journal
      expect(roundsOf(state).map(({ matches }) => matches.map(({ id }) => id).sort())).toEqual(
        league.rounds.map((round) =>
          round.lines.flatMap((line) => (line.scores ? line.matchId : [])).sort(),
        ),
      )
      expect(planOf(state).map(({ id }) => id)).toEqual(
        lines()
          .filter(isOpen)
          .map((line) => line.fixtureId),
      )
      const rows = standings(state).map(({ playerId, place, points, score }) => [
        playerId,
        [place, points, score],
      ])
      expect(Object.fromEntries(rows)).toEqual(table())
    }
    expect(league.rounds.length).toBeGreaterThan(5)
    expect(reopened(app.journal).state).toEqual(app.journal.state)
    app.undoAll()
    expect(app.journal.state).toMatchObject({ rounds: {}, fixtures: {}, adjustments: {} })
    expect(roundsOf(app.journal.state)).toEqual([])
  },
)
