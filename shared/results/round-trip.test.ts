import { describe, expect, test } from 'vitest'
import { playersOf, storedMatches } from '../campaign/campaign'
import { standings } from '../campaign/season/standings'
import { club, resultOf } from '../campaign/testing/club'
import { playBriefly } from '../campaign/testing/forks'
import { mishapsOf } from '../campaign/testing/mishaps'
import { PaperLeague } from '../campaign/testing/paper-league'
import { pick, rollDie, shuffle } from '../core/dice'
import { GAMES } from '../games/list'
import { csvOf, imported, planned } from './testing/importing'

const SEEDS = Array.from({ length: 12 }, (_, at) => at + 1)
const NAMES = [
  'Sam',
  'Sam',
  'sam',
  'Dana',
  'Dane',
  'Zoë',
  'Zoe',
  '=1+1',
  '"Doc" Reyes',
  'A, B; C',
  'Total',
  '-',
  '7',
  'Игорь',
]
const RANKINGS = [{ type: 'total' }, { type: 'average' }, { type: 'best', count: 2 }]

/** The chart of points is left out, since it goes by the order in which games were entered. */
const tableOf = ({ journal }) =>
  Object.fromEntries(
    standings(journal.state).map((row) => [
      row.name,
      { ...row, playerId: null, pointsByMatch: null },
    ]),
  )

function expectSameTableAfterImport(app, game) {
  const text = csvOf(app)
  const copy = club(0, game, 999)
  const ruled = copy.ask({ type: 'set-rulings', rulings: app.journal.state.rulings })
  if (ruled.ok) copy.journal.commit(ruled)
  const empty = copy.journal.state
  imported(copy, text)
  copy.undo()
  expect(copy.journal.state).toEqual(empty)
  copy.redo()
  for (const ranking of RANKINGS.toReversed()) {
    app.run({ type: 'set-ranking', ranking })
    copy.run({ type: 'set-ranking', ranking })
    expect(tableOf(copy)).toEqual(tableOf(app))
  }
  for (const one of [app, copy]) {
    const again = one.ask(planned(one, text).command)
    expect(again.kind).toBe('stale')
  }
  return text
}

function rename(app) {
  const names = shuffle(NAMES, app.random)
  for (const [at, { id }] of playersOf(app.journal.state).slice(0, names.length).entries()) {
    app.run({ type: 'rename-player', id, name: names[at] })
  }
}

/** A result with a guest, a tie that is broken by hand, or one player on two sides. */
function oddResult(app, game) {
  const ids = shuffle(playersOf(app.journal.state), app.random).map(({ id }) => id)
  const { sides } = resultOf(ids, game.seats.paired ? [3, 3] : [3, 3, 1])
  const oddity = rollDie(4, app.random)
  if (oddity === 1) Object.assign(sides[1], { playerId: null, guest: 'Dana' })
  if (oddity === 2) sides[1].playerId = sides[0].playerId
  if (oddity === 3) sides[1].isUnranked = true
  else sides[1].place = 2
  app.run(app.recording([], [], { result: { sides }, override: true }))
}

describe.each(GAMES.filter(({ isCooperative }) => !isCooperative))('$name', (game) => {
  test('a season’s results give an empty campaign the same table', { timeout: 60_000 }, () => {
    let all = ''
    for (const seed of SEEDS) {
      const app = club(3 + (seed % 10), game, seed)
      const acts = mishapsOf(app, new PaperLeague(game.seats.paired))
      const names = [...Object.keys(acts), 'pair', 'playFixture', 'playFixture', 'playFixture']
      for (let step = 0; step < 50; step++) acts[pick(names, app.random)]()
      oddResult(app, game)
      rename(app)
      all += expectSameTableAfterImport(app, game)
    }
    const marks = ['Bonus', 'Penalty', 'Dropped out', 'Joined', 'Guest', 'Overruled', 'Not ranked']
    for (const mark of [...marks, ...(game.seats.paired ? ['Bye', 'Forfeit'] : [])]) {
      expect(all).toContain(mark)
    }
  })
})

test.each(GAMES)(
  '$name: tracked games come back with the same table',
  { timeout: 60_000 },
  (game) => {
    for (const seed of SEEDS.slice(0, 5)) {
      const app = club(0, game, seed)
      const one = { ...app, attempt: (command) => app.ask(command).ok && app.run(command) }
      for (let played = 0; played < 3; played++) playBriefly(one, game, 30)
      app.run({ type: 'strike', matchId: storedMatches(app.journal.state)[0].id, struck: true })
      expectSameTableAfterImport(app, game)
    }
  },
)
