import { crc32 } from 'node:zlib'
import { expect } from 'vitest'
import { pick, rollDie, seeded } from '../../core/dice'
import { gameOf } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { planned as plannedImport } from '../../results/testing/importing'
import { playersOf, storedMatches } from '../campaign'
import { commitOrThrow, driverOn } from '../driver'
import { join } from '../joining/join'
import { playingOf } from '../joining/playing'
import { checkPast } from '../reports/replay'
import { beginCampaign } from '../season/begin'
import { tonightOf } from '../season/desk'
import { pairUp } from '../season/pairings'
import { roundsOf } from '../season/rounds'
import { standings } from '../season/standings'
import { viewOf } from '../view'
import { resultOf } from './club'
import { opened } from './released'

const DAY = 24 * 60 * 60_000
const START = Date.parse('2026-03-02T18:00:00.000Z')

/** A copy of a campaign on a laptop of its own, whose clock starts on this day. */
export function laptop(journal, seed, day = 0) {
  let time = START + day * DAY + (seed % 997)
  const now = () => new Date((time += 1000)).toISOString()
  const driver = driverOn(journal, seed, now)
  const commit = (pending) => pending.ok && !!commitOrThrow(journal, pending)
  return {
    ...driver,
    journal,
    now,
    wait: (days) => void (time += days * DAY),
    run: (command) => commitOrThrow(journal, journal.prepare(command, now())),
    attempt: (command) => commit(journal.prepare(command, now())),
    step: (kind, view?) => commit(journal.prepareStep(kind, now(), 'laptop', view)),
    fork: (ownSeed, ownDay) => laptop(journal.copy(), ownSeed, ownDay),
  }
}

export const firstLaptop = (game, seed = 1) =>
  laptop(
    beginCampaign(game, 'Club', { id: 'club', at: new Date(START).toISOString(), checksum: crc32 }),
    seed,
  )

export const textOf = ({ contents }) => `${contents.lines.join('\n')}\n`

export function joinOf(ours, theirs, answers = {}) {
  const now = new Date(START + 400 * DAY + ours.lastSeq).toISOString()
  const joined = join(ours, theirs, { now, answers, photoOf: () => undefined })
  if (!joined.ok) throw new Error(joined.message)
  return joined
}

/** A random match that is stopped and scored after this many commands, since a whole one is slow to play. */
export function playBriefly(one, game, commands) {
  const enough = new Error('That is enough')
  function play(command, options) {
    if (commands-- <= 0) throw enough
    return one.play(command, options)
  }
  try {
    toolsOf(game).playAtRandom({ ...one, play })
  } catch (error) {
    if (error !== enough) throw error
    one.attempt({ type: 'stop', matchId: one.matchId() })
    one.finish()
  }
}

/** The commands of one more match, played on a scratch copy. */
function rehearse(game, table, seed) {
  const scratch = table.fork(seed, 5)
  playBriefly(scratch, game, 25)
  const { journal } = scratch
  const seqs = journal.contents.history.inForce.filter((seq) => seq > table.journal.lastSeq)
  return seqs.map((seq) => journal.entry(seq).command)
}

const someone = ({ journal, random }) => pick(playersOf(journal.state), random).id
const someMatch = ({ journal, random }) => pick(storedMatches(journal.state), random).id

const TIDYINGS = [
  (one) => ({ type: 'rename-player', id: someone(one), name: `Name ${one.newId()}` }),
  (one) => ({ type: 'note', matchId: someMatch(one), notes: `Note ${one.newId()}` }),
  (one) => ({ type: 'redraw', id: someone(one), count: rollDie(9, one.random) }),
  (one) => ({ type: 'add-player', id: one.newId(), name: `Guest ${one.newId()}` }),
  (one) => ({ type: 'write-page', id: one.newId(), changes: { kind: 'scene', text: 'Rain' } }),
  (one) => ({ type: 'set-player-active', id: someone(one), active: one.random() < 0.7 }),
  (one) => ({ type: 'rename', title: `Title ${one.newId()}` }),
  (one) => ({
    type: 'adjust-points',
    id: one.newId(),
    playerId: someone(one),
    points: 1,
    reason: 'Paint',
  }),
]

/** A past game between a player and two who are new, on a day of its own. */
function importing(one) {
  const cells = gameOf(one.journal.state).isCooperative ? 'Rescued,Died,Alive' : '9,8,7'
  const [{ name }] = playersOf(one.journal.state)
  const day = `2025-0${rollDie(9, one.random)}-1${rollDie(9, one.random)}`
  return plannedImport(one, `Date,${name},Visitor A,Visitor B\n${day},${cells}`).command
}

const MISHAPS = [
  importing,
  (one) => ({ type: 'add-player', id: one.newId(), name: 'Sam' }),
  (one) => ({ type: 'remove-player', id: someone(one) }),
  (one) => ({ type: 'merge-player', id: someone(one), intoId: someone(one) }),
  (one) => ({ type: 'strike', matchId: someMatch(one), struck: one.random() < 0.7 }),
  (one) => ({
    type: pick(['reopen', 'abandon', 'stop', 'finish', 'remove-match'], one.random),
    matchId: someMatch(one),
  }),
  (one) => ({ type: 'set-round', matchId: someMatch(one), roundId: one.newId() }),
]

function some(one, makers, most) {
  for (let count = rollDie(most, one.random); count > 0; count--) {
    if (storedMatches(one.journal.state).length) one.attempt(pick(makers, one.random)(one))
  }
}

function typeIn(one, playerIds, planId = null) {
  const scores = playerIds.map(() => rollDie(9, one.random))
  const result = resultOf(playerIds, scores)
  const day = one.now().slice(0, 10)
  one.attempt({ type: 'record', matchId: one.newId(), title: 'On paper', result, planId, day })
}

function plan(one, game) {
  const { state } = one.journal
  const ids = playersOf(state).map(({ id }) => id)
  const tables = game.seats.paired
    ? pairUp(state, ids, false).tables
    : [ids.slice(0, 3), ids.slice(3, 6)]
  const { number } = tonightOf(state, one.now().slice(0, 10))
  const planned = tables.map((playerIds) => {
    return {
      id: one.newId(),
      title: '',
      scenarioId: null,
      playerIds,
      round: { number, byeId: null },
    }
  })
  one.attempt({ type: 'plan', planned })
  return planned
}

const bases = new Map()

/** A club after one match, and the commands of the next. Forks share a few of these, which are slow to play. */
function baseOf(game, seed) {
  const key = `${game.id} ${seed % 10}`
  if (!bases.has(key)) {
    const base = firstLaptop(game, 1 + (seed % 10))
    playBriefly(base, game, 8)
    while (playersOf(base.journal.state).length < 6) base.addPlayer(`Member ${base.newId()}`)
    bases.set(key, { base, script: rehearse(game, base, 11 + (seed % 10)) })
  }
  return bases.get(key)
}

/** Two copies that have gone their own ways. A fork is ordinary unless both may meddle with anything. */
export function forkAtRandom(game, seed) {
  const random = seeded(seed)
  const { base, script } = baseOf(game, seed)
  const kind = pick(['tidying', 'tables', 'evenings', 'anything', 'anything', 'anything'], random)
  const shared = base.fork(30 + seed * 3, 7)
  const begun = kind === 'anything' ? script.length - rollDie(script.length, random) : 0
  for (const command of script.slice(0, begun)) shared.run(command)
  const tables = kind === 'tables' ? plan(shared, game) : []
  const sides = [1, 2].map((side) =>
    shared.fork(30 + seed * 3 + side, 8 + (kind === 'evenings' ? side * 7 : 0)),
  )
  for (const [side, one] of sides.entries()) {
    if (kind === 'tables' && !game.isCooperative) {
      for (const { id, playerIds } of tables.filter((_, at) => at % 2 === side))
        typeIn(one, playerIds, id)
    } else if (kind === 'evenings' || (kind !== 'anything' && side)) {
      if (random() < 0.5 || game.isCooperative) playBriefly(one, game, 15)
      else for (const { id, playerIds } of plan(one, game).slice(0, 2)) typeIn(one, playerIds, id)
    }
    if (kind === 'anything') {
      if (random() < 0.6)
        for (const command of script.slice(begun, begun + rollDie(30, random))) one.attempt(command)
      for (let count = rollDie(4, random); count > 0; count--) {
        some(one, [...MISHAPS, ...TIDYINGS], 3)
        if (random() < 0.3)
          typeIn(
            one,
            [...new Set([someone(one), someone(one), someone(one)])].slice(
              0,
              game.seats.paired ? 2 : 3,
            ),
          )
        for (let steps = rollDie(5, random) - 2; steps > 0; steps--)
          one.step(pick(['undo', 'undo', 'redo'], random))
      }
    }
    some(one, TIDYINGS, 3)
  }
  return { ours: sides[0].journal, theirs: sides[1].journal, isOrdinary: kind !== 'anything' }
}

/** The table, rounds and rosters, without the order in which each laptop counted things. */
export function booksIn({ state }) {
  const byId = (list) => Object.fromEntries(list.map((one) => [one.id, one]))
  const roster = JSON.stringify(viewOf(state).roster, (key, value) =>
    key === 'number' && !state.game.startsWith('project') ? undefined : value,
  )
  return {
    table: Object.fromEntries(
      standings(state).map(({ id, playerId, place, points }) => [id ?? playerId, [place, points]]),
    ),
    players: byId(
      playersOf(state).map(({ id, active }) => ({ id, active, name: state.players[id].name })),
    ),
    rounds: roundsOf(state).map(({ name, matches, fixtures, playerIds }) => ({
      name,
      matches: matches.map(({ id }) => id).sort(),
      fixtures: fixtures.map((one) => one.playerIds.toSorted().join()).sort(),
      playerIds: playerIds.filter((id) => state.players[id]?.removed === false).sort(),
    })),
    roster: JSON.parse(roster),
  }
}

/** Checks all that a join promises, and says whether it asked anything. */
export function checkJoin(ours, theirs) {
  const before = [ours, theirs].map(textOf)
  const { journal, questions } = joinOf(ours, theirs)
  expect([ours, theirs].map(textOf)).toEqual(before)
  const reopened = opened(textOf(journal))
  expect(reopened.state).toEqual(journal.state)
  expect([...checkPast(reopened)].filter(Boolean)).toEqual([])
  expect(questions.filter(({ choices }) => choices.length === 1)).toEqual([])

  const repeats = questions.filter(({ id }) => id.startsWith('repeat'))
  const withoutRemoval = (match) =>
    playingOf(match && { ...match, removed: repeats.length ? null : match.removed })
  for (const id of Object.keys({ ...ours.state.matches, ...theirs.state.matches })) {
    const playings = [ours, theirs].map(({ state }) => withoutRemoval(state.matches[id]))
    const isInBoth = [ours, theirs].every((one) => one.contents.matches.includes(id))
    const isUnstarted = isInBoth && [ours, theirs].some(({ state }) => !state.matches[id])
    if (isUnstarted && journal.state.matches[id]?.removed) continue
    const allowed = isInBoth ? playings : playings.filter(([, status]) => status)
    expect(allowed, `the match ${id}`).toContainEqual(withoutRemoval(journal.state.matches[id]))
  }
  const numbers = Object.values(journal.state.matches).map(({ number }) => number)
  expect(new Set(numbers).size).toBe(numbers.length)

  expect(joinOf(journal, theirs)).toMatchObject({ brings: '', questions: [] })
  const sentBack = joinOf(theirs, journal)
  expect(sentBack.questions).toEqual([])
  expect(booksIn(sentBack.journal)).toEqual(booksIn(journal))
  if (!questions.length) expect(booksIn(joinOf(theirs, ours).journal)).toEqual(booksIn(journal))
  return questions.length > 0
}
