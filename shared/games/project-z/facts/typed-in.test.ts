import { expect, test } from 'vitest'
import { matchOf } from '../../../campaign/campaign'
import { playedOf } from '../../../campaign/ledger/facts'
import { afterGameOf } from '../../../campaign/ledger/ledger'
import { problemsOf } from '../../../campaign/ledger/problems'
import { standings } from '../../../campaign/season/standings'
import { club, resultOf } from '../../../campaign/testing/club'
import { pick, rollDie, seeded, shuffle } from '../../../core/dice'
import { projectZ } from '../game'
import { miniaturesOf } from '../roster/team'
import { teamOf } from '../testing/fights'
import { tableFactsOf, withMiniature } from './edits'
import { questionsOf } from './questions'
import { blankTeamFacts } from './state'

const TEAMS = ['a', 'b', 'c']

/** A Hold Out campaign of two teams of Survivors and a gang, whose games are all typed in. */
function league(cards = [{ miniatures: 7 }]) {
  const table = club(3, projectZ)
  table.run({ type: 'set-rulings', rulings: { 'slain-return': 'hold-out' } })
  TEAMS.forEach((id, index) => {
    const team = teamOf(id === 'b' ? 'motorcycle-gang' : 'survivors', cards, id)
    table.editRoster({ type: 'add-team', team, playerId: table.ids[index] })
  })
  /** `rolls` are `[teamId, number, roll]`. */
  function typeIn({ day, teams = ['a', 'b'], scores = [0, 0], rolls = [], ...more }) {
    const matchId = `day-${day}`
    const result = resultOf(
      teams.map((id) => table.ids[TEAMS.indexOf(id)]),
      scores,
    )
    result.sides.forEach((side, index) => (side.entrantId = teams[index]))
    const date = new Date(Date.UTC(2025, 0, day, 19)).toISOString()
    table.run({ type: 'record', matchId, title: matchId, planId: null, result, date, ...more })
    for (const [teamId, number, roll] of rolls) {
      const amendment = { type: 'roll-fates', teamId, rolls: [{ number, roll }] }
      table.run({ type: 'amend', matchId, amendment })
    }
    return matchOf(table.journal.state, matchId)
  }
  const members = (id) =>
    miniaturesOf(table.campaign().roster.teams[id].team).map(({ miniature }) => miniature)
  return { ...table, typeIn, members }
}

const teamFacts = (miniatures, more = {}) => ({ ...blankTeamFacts(), miniatures, ...more })
const whole = (scoring, loot = []) => ({ scoring, isWhole: true, attackerId: null, loot })

test('the rules work out the VP, the kills and the experience, and the fates follow', () => {
  const table = league([{ miniatures: 3 }])
  const sides = [teamFacts({ 1: { end: 'slain', by: { teamId: 'b', number: 2 } } }), null]
  const loot = [
    { value: 3, at: { teamId: 'a', number: 3 } },
    { value: 1, at: 'placed' },
  ]
  const facts = { sides, table: whole('loot', loot) }
  const match = table.typeIn({ day: 1, facts, scoreAdjustments: [0, 0] })
  expect(match.result.sides).toMatchObject([
    { score: 4, verdict: 'win', detail: 'Loot 3 + Survival 1' },
    { score: 2, verdict: 'loss', detail: 'We Are Tough 1 + We Own the Streets 1' },
  ])
  const experience = (id) => table.members(id).map(({ experience = 0 }) => experience)
  expect([experience('a'), experience('b')]).toEqual([
    [0, 1, 2],
    [1, 2, 1],
  ])
  expect(afterGameOf(table.journal.state, match)).toContain('1 fate to roll')
})

test('bare scores stand as typed, and a card on the bench gains no experience', () => {
  const table = league(Array(5).fill({ miniatures: 1 }))
  const experience = () => table.members('a').map(({ experience = 0 }) => experience)
  const match = table.typeIn({ day: 1, scores: [6, 2] })
  expect([match.facts, match.result.sides.map(({ score }) => score)]).toEqual([undefined, [6, 2]])
  expect(experience()).toEqual([1, 1, 1, 1, 0])
  const sides = [teamFacts({ 2: { end: 'absent' } }, { unitIds: ['unit-0', 'unit-1'] }), null]
  table.typeIn({ day: 2, facts: { sides, table: null } })
  expect(experience()).toEqual([2, 1, 1, 1, 0])
})

test('the dead are not asked about, and the resting are absent unless they are said to have played', () => {
  const table = league([{ miniatures: 3 }])
  const rolls = [
    ['a', 1, 1],
    ['a', 2, 4],
  ]
  const { result } = table.typeIn({ day: 1, casualties: ['a-1', 'a-2'], rolls })
  const next = { state: null, result, aftermath: null, scenarioId: null }
  const played = playedOf(next, table.journal.state, table.campaign())
  const [{ miniatures }] = questionsOf(played, tableFactsOf(played)).teams
  expect(miniatures.map(({ number, answer }) => [number, answer.end])).toEqual([
    [2, 'absent'],
    [3, 'operative'],
  ])
  const { sides } = withMiniature(played, 0, 2, { end: 'operative' })
  expect(sides[0].miniatures).toEqual({ 2: { end: 'operative' } })
})

test('an earlier game that is typed in late uses up no rest, and gives a recruit nothing', () => {
  const inOrder = league([{ miniatures: 3 }])
  const late = league([{ miniatures: 3 }])
  inOrder.typeIn({ day: 6 })
  for (const table of [inOrder, late]) {
    table.typeIn({
      day: 13,
      casualties: ['a-2', 'a-3'],
      rolls: [
        ['a', 2, 4],
        ['a', 3, 1],
      ],
    })
    const entry = { type: 'recruit', id: 'recruit', teamId: 'a', number: 3 }
    table.editRoster({ type: 'enter', entry })
  }
  late.typeIn({ day: 6 })
  expect(late.members('a').map(({ condition, experience = 0 }) => [condition, experience])).toEqual(
    [
      ['ready', 2],
      ['resting', 1],
      ['dead', 1],
      ['ready', 0],
    ],
  )
  expect(late.campaign().roster).toEqual(inOrder.campaign().roster)
})

/** A game as its sheet of paper has it: one of each team falls to a rival, who may carry Loot. */
function onPaper(table, day, random) {
  const teams = shuffle(TEAMS, random).slice(0, 2)
  const numbers = (id, isFit) =>
    table
      .members(id)
      .flatMap(({ number, condition }) => ((condition === 'ready') === isFit ? number : []))
  const fit = teams.map((id) => shuffle(numbers(id, true), random))
  const hero = (side) => ({ teamId: teams[side], number: fit[side][1] })
  const scoring = pick(['loot', 'last-stand', null], random)
  // A Last Stand scores each who is left standing, so its sheet says who was there.
  const roll = (id, isFit, end) =>
    scoring === 'last-stand' ? numbers(id, isFit).map((number) => [number, { end }]) : []
  const sides = teams.map((id, side) =>
    teamFacts({
      ...Object.fromEntries([...roll(id, true, 'operative'), ...roll(id, false, 'absent')]),
      [fit[side][0]]: { end: 'slain', by: hero(1 - side) },
    }),
  )
  const loot = [0, 1].map((side) => ({ value: rollDie(3, random), at: hero(side) }))
  return {
    day,
    teams,
    scores: teams.map(() => rollDie(6, random)),
    scoreAdjustments: [0, 0],
    facts: { sides, table: scoring && whole(scoring, scoring === 'loot' ? loot : []) },
    rolls: teams.map((id, side) => [id, fit[side][0], rollDie(6, random)]),
  }
}

test.each([1, 2, 3, 4, 5, 6])(
  'seed %i: games typed in in any order give the same books',
  (seed) => {
    const random = seeded(seed)
    const inOrder = league()
    const mixed = league()
    const games = [1, 2, 3, 4, 5, 6].map((day) => {
      const game = onPaper(inOrder, day, random)
      inOrder.typeIn(game)
      return game
    })
    for (const game of shuffle(games, random)) mixed.typeIn(game)
    const booksOf = ({ journal: { state }, campaign }) => ({
      table: standings(state).map(({ name, place, points, score }) => [name, place, points, score]),
      roster: campaign().roster,
      problems: problemsOf(state),
    })
    expect(booksOf(mixed)).toEqual({ ...booksOf(inOrder), problems: [] })
  },
)
