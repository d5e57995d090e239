import { describe, expect, test } from 'vitest'
import { finishedMatches, planOf, playersOf } from '../campaign/campaign'
import { problemsOf } from '../campaign/ledger/problems'
import { actorOf, whyNotPermit } from '../campaign/phone/permit'
import { checkPast } from '../campaign/reports/replay'
import { roundsOf } from '../campaign/season/rounds'
import { club, PAIRED } from '../campaign/testing/club'
import { booksIn, checkJoin, firstLaptop, joinOf } from '../campaign/testing/forks'
import { findGame, GAMES } from '../games/list'
import { imported, planned } from './testing/importing'

const namesOf = ({ journal }) => playersOf(journal.state).map(({ name }) => name)
const gamesOf = ({ journal }) => finishedMatches(journal.state)
const roundSizes = ({ journal }) =>
  roundsOf(journal.state).map(({ name, matches }) => [name, matches.length])

describe('names', () => {
  const TEXT = 'Date,MARY  ann,Jonathon,Cy\n2025-03-10,7,3\n2025-03-11,,4,5'
  function withPlayers() {
    const app = club(0)
    for (const name of ['Mary Ann', 'Jonathan']) app.addPlayer(name)
    return app
  }

  test('are matched whatever their case and spaces, and a near miss is shown', () => {
    const app = withPlayers()
    const { people } = imported(app, TEXT)
    expect(people.map(({ near }) => near?.name)).toEqual(['Jonathan', undefined, undefined])
    expect(namesOf(app)).toEqual(['Mary Ann', 'Jonathan', 'Cy'])
  })

  test('a near miss can be someone else', () => {
    const app = withPlayers()
    imported(app, TEXT, { sameness: { jonathon: false } })
    expect(namesOf(app)).toEqual(['Mary Ann', 'Jonathan', 'Jonathon', 'Cy'])
  })

  test('two near names in a sheet are two people unless the user says not, and always if they meet', () => {
    const text = 'Date,Dana,Dane,Bo\n2025-03-10,7,,3\n2025-03-11,7,,3\n2025-03-12,,7,3'
    const joining = (...args) => planned(club(0), ...args).command.players.map(({ name }) => name)
    const one = { sameness: { dane: true } }
    expect(joining(text)).toEqual(['Bo', 'Dana', 'Dane'])
    expect(joining(text, one)).toEqual(['Bo', 'Dana'])
    expect(joining(`${text}\n2025-03-13,5,6`, one)).toEqual(['Bo', 'Dana', 'Dane'])
  })
})

describe('importing twice', () => {
  const GAME = '\n2025-03-10,7,3'
  const TWO = `Date,P0,P1${GAME}${GAME}`

  test('adds nothing, though two games that are alike both come in, and then a third', () => {
    const app = club(2)
    imported(app, TWO)
    expect(gamesOf(app)).toHaveLength(2)
    expect(planned(app, TWO).command.matches).toEqual([])
    imported(app, TWO + GAME)
    expect(gamesOf(app)).toHaveLength(3)
  })

  test('passes over a game that was typed in', () => {
    const app = club(2)
    app.record(app.ids, [7, 3], { date: '2025-03-10T19:00:00.000Z' })
    expect(planned(app, TWO).games.map(({ isNew }) => isNew)).toEqual([false, true])
  })

  test('brings back no game that was corrected or struck out, and no old name', () => {
    const app = club(2)
    imported(app, TWO)
    const [first, second] = gamesOf(app)
    const sides = first.result.sides.map((side) => ({ ...side, score: side.score + 1 }))
    app.run({ type: 'correct-result', matchId: first.id, result: { sides } })
    app.run({ type: 'strike', matchId: second.id, struck: true })
    app.run({ type: 'rename-player', id: app.ids[0], name: 'Ann' })
    expect(app.ask(planned(app, TWO).command).kind).toBe('stale')
    expect([...checkPast(app.journal)]).toEqual([null, null])
  })
})

test('games take their places by date, among those that are here', () => {
  const app = club(2)
  app.record(app.ids, [1, 0], { date: '2025-03-11T19:00:00.000Z' })
  imported(app, 'Date,P0,P1\n2025-03-12,5,0\n2025-03-10,3,0\n2025-03-10,4,0')
  expect(gamesOf(app).map(({ result }) => result.sides[0].score)).toEqual([3, 4, 1, 5])
})

test('with no rounds in the sheet, nobody plays twice in one, and a planned game is settled', () => {
  const app = club(2)
  app.pair()
  imported(
    app,
    'Date,P0,P1,Cy,Di\n2025-03-10,7,3\n2025-03-10,7,,3\n2025-03-10,,7,,3\n2025-03-11,7,,,3',
  )
  expect(planOf(app.journal.state)).toEqual([])
  expect(roundSizes(app)).toEqual([
    ['Round 1', 1],
    ['Round 2', 2],
    ['Round 3', 1],
  ])
  expect(problemsOf(app.journal.state)).toEqual([])
})

test('each date is a night', () => {
  const app = club(3, findGame('adrenaline'))
  app.record(app.ids, [1, 2, 3], { day: '2025-03-17' })
  imported(app, 'Date,P0,P1,P2\n2025-03-17,9,8,7\n2025-03-10,9,8,7\n2025-03-10,7,8,9')
  expect(roundSizes(app)).toEqual([
    ['Night 1', 2],
    ['Night 2', 2],
  ])
})

test('an import whose player has since been removed is refused', () => {
  const app = club(2)
  const { command } = planned(app, 'Date,P0,P1\n2025-03-10,7,3')
  app.run({ type: 'remove-player', id: app.ids[0] })
  expect(app.ask(command).message).toContain('Import them again')
})

function sheetFor(game) {
  if (game.isCooperative) return 'Date,Ann,Bo,Cy\n2025-03-10,Rescued,Died,Alive\n2025-03-17,Died'
  if (game !== PAIRED) {
    const rows = ['10', '17'].flatMap((day) =>
      ['Ann,9', 'Bo,8', 'Cy,7'].map((one) => `2025-03-${day},${one}`),
    )
    return ['Date,Player,Score,Result,Adjustment', ...rows, ',Bo,,Bonus,2'].join('\n')
  }
  return 'Round,Date,Ann,Bo,Cy\n1,2025-03-10,7,3,Bye\n2,2025-03-17,,5,6\n3,,Walkover,,Forfeit'
}

describe.each(GAMES)('$name', (game) => {
  test('an imported result is stored as one that is typed in', () => {
    const [app, typed] = [1, 1].map(() => club(3, game))
    const cells = game.isCooperative ? 'Rescued,Died,Alive' : '9,8,7'
    imported(app, `Date,P0,P1,P2\n2025-03-10,${cells}`)
    const [match] = gamesOf(app)
    const { id: matchId, title, result, startedAt: date } = match
    typed.record([], [], { matchId, title, result, date })
    expect({ ...gamesOf(typed)[0], roundId: null }).toEqual({ ...match, roundId: null })
  })

  test('a phone cannot import', () => {
    const app = club(1, game)
    const { command } = planned(app, sheetFor(game))
    expect(app.ask(command).ok).toBe(true)
    expect(whyNotPermit(app.journal.state, actorOf(app.ids[0]), command).message).toContain(
      'only at the laptop',
    )
  })

  test('joining two copies brings an import across, and once if both made it', () => {
    const base = firstLaptop(game)
    base.addPlayer('Ann')
    const [ours, theirs] = [2, 3].map((seed) => base.fork(seed, seed))
    ours.run({ type: 'rename', title: 'Ours' })
    imported(theirs, sheetFor(game))
    expect(checkJoin(ours.journal, theirs.journal)).toBe(false)
    expect(booksIn(joinOf(ours.journal, theirs.journal).journal)).toEqual(booksIn(theirs.journal))

    imported(ours, sheetFor(game))
    checkJoin(ours.journal, theirs.journal)
    const joined = joinOf(ours.journal, theirs.journal)
    expect(gamesOf(joined)).toHaveLength(2)
    expect(booksIn(joined.journal).table).toEqual(booksIn(ours.journal).table)
  })
})
