import { describe, expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { actionsOf, logPage } from '../../journal/log'
import { playersOf, storedMatches } from '../campaign'
import { roundsOf } from '../season/rounds'
import { standings } from '../season/standings'
import { PAIRED, resultOf } from '../testing/club'
import { checkJoin, firstLaptop, joinOf, laptop, playBriefly } from '../testing/forks'
import { opened, released } from '../testing/released'
import { hasNews, join } from './join'

function twoLaptops(game = PAIRED, before?) {
  const base = firstLaptop(game)
  const ids = ['Ann', 'Bo', 'Cy', 'Dee'].map(base.addPlayer)
  before?.(base, ids)
  const [here, there] = [2, 3].map((seed) => base.fork(seed, 1))
  return { here, there, ids, joined: (answers?) => joinOf(here.journal, there.journal, answers) }
}

function record(one, players, scores, more = {}) {
  const matchId = one.newId()
  const result = resultOf(players, scores)
  one.run({ type: 'record', matchId, title: 'On paper', result, planId: null, ...more })
  return matchId
}

const pointsIn = ({ journal }) =>
  Object.fromEntries(standings(journal.state).map(({ name, points }) => [name, points]))

test('two tables of one round, each entered on its own laptop, make one round', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, ids.slice(0, 2), [5, 1])
  record(there, ids.slice(2), [2, 3])
  there.addPlayer('Eve')
  expect(joined()).toMatchObject({ brings: '1 game and 1 new player', questions: [], notes: [] })
  expect(joined().arrivals).toEqual([expect.stringMatching(/^On paper.*Dee/), 'Eve joins'])
  const { state } = joined().journal
  expect(roundsOf(state).map(({ matches }) => matches.map(({ number }) => number))).toEqual([
    [1, 2],
  ])
  expect(pointsIn(joined())).toEqual({ Ann: 3, Bo: 0, Cy: 0, Dee: 3, Eve: 0 })
})

test('the preview names a penalty that comes in', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, ids.slice(0, 2), [5, 1])
  there.run({ type: 'adjust-points', id: 'late', playerId: ids[2], points: -2, reason: 'Late' })
  expect(joined()).toMatchObject({ brings: '1 bonus or penalty', arrivals: ['Cy loses 2 points'] })
})

test.each([
  ['Game 1', 'Game 2'],
  ['Table 1', 'Table 1'],
])('a first result that was typed in as %s comes in as %s', (title, joinedTitle) => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, ids.slice(0, 2), [5, 1], { title: 'Game 1' })
  const matchId = record(there, ids.slice(2), [2, 3], { title })
  expect(joined().journal.state.matches[matchId].title).toBe(joinedTitle)
})

test('a copy that holds all of ours is taken whole, and one that lacks nothing of it is no news', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(there, ids.slice(0, 2), [5, 1])
  expect(joined().journal).toBe(there.journal)
  expect([hasNews(here.journal, there.journal), hasNews(there.journal, here.journal)]).toEqual([
    true,
    false,
  ])
})

test('a player who was added in both is one person, unless the answer is two', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, [here.addPlayer('Sam'), ids[0]], [5, 1])
  record(there, [there.addPlayer('sam '), ids[1]], [5, 1])
  const [{ id, text }] = joined().questions
  expect(text).toMatch(/was added in both copies/)
  expect(pointsIn(joined()).Sam).toBe(6)
  expect(playersOf(joined({ [id]: 'both' }).journal.state)).toHaveLength(6)
})

test('one result that was typed in on both laptops counts once', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, ids.slice(0, 2), [5, 1])
  record(there, [ids[1], ids[0]], [6, 5])
  const [{ id }] = joined().questions
  expect(pointsIn(joined())).toMatchObject({ Ann: 3, Bo: 0 })
  expect(pointsIn(joined({ [id]: 'theirs' }))).toMatchObject({ Ann: 0, Bo: 3 })
  expect(pointsIn(joined({ [id]: 'both' }))).toMatchObject({ Ann: 3, Bo: 3 })
})

describe('a fixture with a result in each copy, a week apart', () => {
  function planFor(one, playerIds) {
    const planId = one.newId()
    const round = { number: 1, byeId: null }
    one.run({
      type: 'plan',
      planned: [{ id: planId, title: '', scenarioId: null, playerIds, round }],
    })
    return planId
  }
  function joinedAfter(theirScores, isPlannedFirst) {
    let shared
    const { here, there, ids, joined } = twoLaptops(PAIRED, (base, all) => {
      if (isPlannedFirst) shared = planFor(base, all.slice(0, 2))
    })
    const pair = ids.slice(0, 2)
    record(here, pair, [5, 1], { planId: shared ?? planFor(here, pair) })
    there.wait(7)
    record(there, pair, theirScores, { planId: shared ?? planFor(there, pair) })
    return joined()
  }

  test('is two games if each copy paired the round for itself', () => {
    const joined = joinedAfter([2, 4], false)
    expect([joined.questions, pointsIn(joined)]).toMatchObject([[], { Ann: 3, Bo: 3 }])
    expect(joined.notes).toEqual([
      expect.stringMatching(/Ann and Bo have two games, and both count/),
    ])
  })

  test.each([
    ['the scores are the same', [5, 1], false],
    ['it was paired before the copies parted', [2, 4], true],
  ])('is asked about if %s', (_, scores, isPlannedFirst) => {
    const joined = joinedAfter(scores, isPlannedFirst)
    expect([joined.questions.length, pointsIn(joined)]).toMatchObject([1, { Ann: 3, Bo: 0 }])
  })
})

test('a player who is brought back is in the round that they played, whichever way it is joined', () => {
  const { here, there, ids } = twoLaptops()
  record(here, ids.slice(2), [5, 1])
  here.run({ type: 'remove-player', id: ids[0] })
  record(there, ids.slice(0, 2), [5, 1])
  for (const { journal } of [
    joinOf(here.journal, there.journal),
    joinOf(there.journal, here.journal),
  ])
    expect(roundsOf(journal.state)[0].playerIds).toContain(ids[0])
})

test('two players who were removed, one in each copy, both leave the round', () => {
  const { here, there, ids, joined } = twoLaptops(PAIRED, (base, all) =>
    record(base, all.slice(0, 2), [5, 1]),
  )
  here.run({ type: 'remove-player', id: ids[2] })
  there.run({ type: 'remove-player', id: ids[3] })
  expect(roundsOf(joined().journal.state)[0].playerIds).toEqual(ids.slice(0, 2))
})

test('a player who was removed here and played there stays in the table', () => {
  const { here, there, ids, joined } = twoLaptops()
  here.run({ type: 'remove-player', id: ids[0] })
  record(there, ids.slice(0, 2), [5, 1])
  expect(pointsIn(joined()).Ann).toBe(3)
  expect(joined().notes).toContainEqual(expect.stringMatching(/^Ann was removed in one copy/))
})

test('two entries that were merged here, and played each other there, are pointed out', () => {
  const { here, there, ids, joined } = twoLaptops()
  here.run({ type: 'merge-player', id: ids[0], intoId: ids[1] })
  record(there, ids.slice(0, 2), [5, 1])
  expect(joined().notes).toContainEqual(expect.stringMatching(/merged player.*On paper twice/))
})

test('two entries that each copy merged the other way round are one player', () => {
  const { here, there, ids, joined } = twoLaptops()
  here.run({ type: 'merge-player', id: ids[0], intoId: ids[1] })
  there.run({ type: 'merge-player', id: ids[1], intoId: ids[0] })
  expect(playersOf(joined().journal.state).map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Dee'])
})

test('a player whose joining was undone here, and who played there, stays in the table', () => {
  const { here, there, ids, joined } = twoLaptops()
  here.step('undo')
  record(there, [ids[3], ids[0]], [5, 1])
  for (const one of [joined(), joinOf(there.journal, here.journal)])
    expect(pointsIn(one).Dee).toBe(3)
})

test('the later name counts and notes keep both texts, with no question and no text quoted', () => {
  let matchId
  const { here, there, ids, joined } = twoLaptops(PAIRED, (base, players) => {
    matchId = record(base, players.slice(0, 2), [5, 1])
  })
  there.run({ type: 'rename-player', id: ids[0], name: 'Annie' })
  there.run({ type: 'note', matchId, notes: 'Rained' })
  there.run({ type: 'note', matchId, notes: 'It rained' })
  here.wait(1)
  here.run({ type: 'rename-player', id: ids[0], name: 'Anne' })
  here.run({ type: 'note', matchId, notes: 'Close game' })
  for (const { journal, questions, notes } of [joined(), joinOf(there.journal, here.journal)]) {
    expect(journal.state.players[ids[0]].name).toBe('Anne')
    expect(journal.state.matches[matchId].notes).toBe('It rained\n\nClose game')
    expect([questions, notes.length]).toEqual([[], 2])
    expect(String(notes)).not.toMatch(/rained|Close/)
  }
})

test('a copy that plays on after a join is not asked about again', () => {
  const { here, there, ids, joined } = twoLaptops()
  record(here, ids.slice(0, 2), [5, 1])
  record(there, ids.slice(0, 2), [5, 1])
  const once = joined().journal
  record(there, ids.slice(2), [1, 0])
  const twice = joinOf(once, there.journal)
  expect(twice).toMatchObject({ brings: '1 game', questions: [] })
  expect(roundsOf(twice.journal.state)[0].matches).toHaveLength(2)
})

test('a join cannot be undone, and another campaign is refused', () => {
  const { here, there, joined } = twoLaptops()
  here.addPlayer('Eve')
  there.addPlayer('Fay')
  expect(joined().journal.prepareStep('undo', here.now()).message).toMatch(/Backups/)
  const other = opened(released(`${PAIRED.id}.safehouse`, 2))
  expect(join(here.journal, other, { now: here.now(), photoOf: () => undefined }).message).toMatch(
    /another campaign/,
  )
})

describe.each(GAMES)('$name', (game) => {
  test('of two playings the further on counts whole, and the other stays in the Log', () => {
    const base = firstLaptop(game)
    const scratch = base.fork(9, 0)
    playBriefly(scratch, game, 12)
    const script = scratch.journal.contents.history.inForce.map(
      (seq) => scratch.journal.entry(seq).command,
    )
    const begun = script.findIndex(({ type }) => type === 'start') + 2
    for (const command of script.slice(0, begun)) base.run(command)
    const matchId = scratch.matchId()
    const [here, there] = [2, 3].map((seed) => base.fork(seed, 1))
    for (const command of script.slice(begun, begun + 3)) here.run(command)
    here.run({ type: 'note', matchId, notes: 'Kept' })
    for (const command of script.slice(begun)) there.run(command)

    for (const [ours, theirs] of [
      [here, there],
      [there, here],
    ]) {
      const { journal, questions } = joinOf(ours.journal, theirs.journal)
      expect(questions).toHaveLength(1)
      const played = there.journal.state.matches[matchId]
      expect(journal.state.matches[matchId]).toEqual({ ...played, notes: 'Kept' })
      expect(actionsOf(journal, matchId)).toHaveLength(actionsOf(there.journal, matchId).length + 1)
      const undone = logPage(journal, null).filter(({ isUndone }) => isUndone)
      expect(undone.map(({ at }) => at)).toContain(here.journal.entry(begun + 1).at)
    }
    const chosen = joinOf(here.journal, there.journal, { [`playing ${matchId}`]: 'ours' })
    expect(chosen.journal.state).toEqual(here.journal.state)
  })

  test('two whole evenings interleave by their dates, whichever way they are joined', () => {
    const base = firstLaptop(game)
    playBriefly(base, game, 5)
    const [here, there] = [20, 10].map((day) => base.fork(day, day))
    for (const one of [here, there]) toolsOf(game).playAtRandom(one)
    expect(checkJoin(here.journal, there.journal)).toBe(false)
  })

  test('copies that were upgraded apart are joined, unless both were played on before that', () => {
    const lines = released(`${game.id}.safehouse`, 2).trimEnd().split('\n')
    const copy = (cut, seed) =>
      laptop(opened(`${lines.slice(0, lines.length - cut).join('\n')}\n`), seed, 400)
    const behind = copy(3, 101)
    const ahead = copy(0, 102)
    behind.addPlayer('Newcomer')
    for (const [ours, theirs] of [
      [behind, ahead],
      [ahead, behind],
    ]) {
      const { state } = joinOf(ours.journal, theirs.journal).journal
      expect(storedMatches(state)).toEqual(storedMatches(ahead.journal.state))
      expect(playersOf(state).at(-1).name).toBe('Newcomer')
    }
    const other = copy(0, 103).journal
    const { lines: own } = other.contents
    own[lines.length - 1] = own[lines.length - 1].replace(/"at":"\d/, '"at":"3')
    expect(() => joinOf(ahead.journal, other)).toThrow(/Both copies were played on in an older/)
  })
})
