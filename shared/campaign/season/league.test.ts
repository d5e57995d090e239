import { describe, expect, test } from 'vitest'
import { pick } from '../../core/dice'
import { GAMES } from '../../games/list'
import { reopened } from '../../journal/testing/toy'
import { planOf } from '../campaign'
import { club } from '../testing/club'
import { mishapsOf } from '../testing/mishaps'
import { PaperLeague } from '../testing/paper-league'
import { roundsOf } from './rounds'
import { standings } from './standings'

const STEPS = 100
const OFTEN = ['playFixture', 'playFixture', 'playFixture', 'pair', 'merge']

function expectSameRounds({ journal: { state } }, paper) {
  const rounds = roundsOf(state).map(({ matches, byeId }) => ({
    matchIds: matches.map(({ id }) => id).sort(),
    byeId,
  }))
  expect(rounds).toEqual(
    paper.inOrder().map((round) => ({
      matchIds: round.lines.flatMap(({ game }) => game?.matchId ?? []).sort(),
      byeId: paper.byeIn(round),
    })),
  )
  expect(planOf(state).map(({ id, playerIds }) => [id, playerIds])).toEqual(
    paper.openLines().map(({ fixtureId, players }) => [fixtureId, players]),
  )
}

function expectSameTable({ journal }, paper) {
  const rows = standings(journal.state).map((one) => [
    one.playerId,
    [one.place, one.points, one.score],
  ])
  expect(Object.fromEntries(rows)).toEqual(paper.table())
}

function expectSameTeams(game, app, paper) {
  const teams = game.entrants(app.campaign())
  expect(Object.fromEntries(teams.map(({ id, playerId }) => [id, playerId]))).toEqual(paper.owners)
  const dead = teams.flatMap(({ characters }) => characters.filter(({ isLost }) => isLost))
  expect(dead.map(({ id }) => id).sort()).toEqual(paper.dead())
}

/** Where nothing lasts from match to match, a player's career is all the roster that there is. */
function expectSameCareers(game, app, paper) {
  const view = app.campaign()
  const rows = game.careers(view)[0]?.rows ?? []
  const played = view.players.map(({ id, name }) => [name, paper.outingsOf(id).length])
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(played.filter(([, count]) => count)))
}

describe.each(GAMES.filter(({ isCooperative }) => !isCooperative))('$name', (game) => {
  test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
    'a league of %i keeps the books that paper would',
    (size) => {
      const app = club(size, game, size)
      const paper = new PaperLeague(game.seats.paired)
      const acts = mishapsOf(app, paper)
      const names = [...Object.keys(acts), ...OFTEN]
      const yetToHappen = new Set(names)
      // A season goes on until everything has happened in it.
      for (let step = 0; step < STEPS || yetToHappen.size; step++) {
        expect(step, `${[...yetToHappen]} never happened`).toBeLessThan(5 * STEPS)
        const name = pick(names, app.random)
        if (acts[name]() === false) continue
        yetToHappen.delete(name)
        expectSameRounds(app, paper)
        expectSameTable(app, paper)
        ;(game.ledger ? expectSameTeams : expectSameCareers)(game, app, paper)
      }
      expect(reopened(app.journal).state).toEqual(app.journal.state)
      app.undoAll()
      expect(app.journal.state.players).toEqual({})
      expect(roundsOf(app.journal.state)).toEqual([])
    },
  )
})
