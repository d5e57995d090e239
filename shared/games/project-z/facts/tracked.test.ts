import { crc32 } from 'node:zlib'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { matchOf } from '../../../campaign/campaign'
import { CAMPAIGN_JOURNAL } from '../../../campaign/campaign-journal'
import { commitOrThrow } from '../../../campaign/driver'
import { playedOf } from '../../../campaign/ledger/facts'
import { matchReport } from '../../../campaign/reports/match-report'
import { eventsOf } from '../../../campaign/reports/replay'
import { booksOf, correctAndReopen } from '../../../campaign/testing/books'
import { NOW } from '../../../campaign/testing/table'
import { Journal } from '../../../journal/journal'
import { fightOf, gang, survivors } from '../testing/fights'
import { withMiniature, withTeam } from './edits'

const GANG = 'motorcycle-gang'
const teams = () => [survivors({ miniatures: 3 }), gang({ miniatures: 3 })]
const fighter = (id, changes) => ({ type: 'correct-fighter', fighter: id, changes })

/** A Hold Out game in which the gang's #1 Slew the Survivors' #1, and their #2 holds any Loot A. */
function finished(scenario = 'dancing-in-the-streets') {
  const fight = fightOf(teams(), { scenario, rulings: { 'slain-return': 'hold-out' } })
  fight.play(fighter(0, { health: 'slain', killer: 3 }))
  if (fight.state().scenario.scoring === 'loot')
    fight.play({ type: 'pick-up', fighter: 1, marker: 0 })
  const matchId = fight.end()
  const match = () => matchOf(fight.journal.state, matchId)
  const played = () => playedOf(match(), fight.journal.state, fight.campaign())
  return { ...fight, match, played, books: () => booksOf(fight.journal.state, matchId) }
}

function casualtiesOf({ journal, matchId }) {
  const match = matchOf(journal.state, matchId())
  const { tables } = matchReport(journal.state, match, eventsOf(journal, match.id))
  return tables.find(({ title }) => title === 'Casualties')
}

const miniature = (side, number, changes) => (played) =>
  withMiniature(played, side, number, changes)
const marker =
  (id, changes) =>
  ({ facts: { sides, table } }) => {
    const loot = [...table.loot]
    loot[id < 0 ? loot.length : id] = { ...loot[id], ...changes }
    return { sides, table: { ...table, loot } }
  }
const moved = (changes) => ({ type: 'correct-marker', marker: 0, changes })
const tally = (changes) => [
  (played) => withTeam(played, 1, changes),
  { type: 'correct-side', side: 1, changes },
]

const CORRECTIONS = {
  'a casualty lived': [miniature(0, 1, { end: 'operative' }), fighter(0, { health: 'operative' })],
  'a carrier was Shocked': [miniature(0, 2, { end: 'shocked' }), fighter(1, { health: 'shocked' })],
  'another was Slain': [
    miniature(1, 2, { end: 'slain', by: { teamId: 'survivors', number: 3 } }),
    fighter(4, { health: 'slain', killer: 2 }),
  ],
  'zombies did it': [miniature(0, 1, { by: 'zombies' }), fighter(0, { slainBy: 'zombies' })],
  'another did it': [
    miniature(0, 1, { by: { teamId: GANG, number: 2 } }),
    fighter(0, { killer: 4 }),
  ],
  'one Slew zombies': [miniature(1, 3, { zombieKills: 2 }), fighter(5, { zombieKills: 2 })],
  'a rival had the Loot': [marker(0, { at: { teamId: GANG, number: 3 } }), moved({ holder: 5 })],
  'the Loot was dropped': [marker(0, { at: 'dropped' }), moved({ holder: null, lies: 'dropped' })],
  'there was more Loot': [marker(-1, { value: 3, at: 'placed' }), { type: 'add-marker', value: 3 }],
  'a Vending Machine': tally({ extraMarkers: 1 }),
  'a card gave VP': tally({ extraVp: 2 }),
  'one got out': [
    miniature(0, 2, { escaped: true }),
    fighter(1, { escaped: true }),
    'breakthrough',
  ],
  'one was safe': [
    miniature(0, 3, { escaped: true }),
    fighter(2, { escaped: true }),
    'nowhere-to-run',
  ],
  'a kill was nobody’s': [
    miniature(0, 1, { by: undefined }),
    fighter(0, { slainBy: null }),
    'last-stand',
  ],
  'a team Slew zombies': [...tally({ zombieKills: 2 }), 'last-stand'],
}

test.each(Object.entries(CORRECTIONS))(
  '%s: the form and the tracker give the same books',
  (_, [edit, command, scenario]) => {
    const form = finished(scenario)
    const tracker = finished(scenario)
    const before = form.played().facts
    tracker.run({ type: 'reopen', matchId: tracker.matchId() })
    tracker.play(command, { override: true })
    tracker.finish()
    expect(correctAndReopen(form, { facts: edit(form.played()) })).toEqual(tracker.books())
    expect(form.played().facts).toEqual(tracker.played().facts)
    expect(form.played().facts).not.toEqual(before)
  },
)

test('the value of Loot is corrected, and outlasts a Reopen', () => {
  const fight = finished()
  const { result } = correctAndReopen(fight, { facts: marker(0, { value: 4 })(fight.played()) })
  expect([result.sides[0].score, fight.team().books.supplies]).toEqual([5, 6])
})

test('a casualty lived: We Are Tough, the VP, the kill and its experience all follow', () => {
  const fight = finished()
  const unclaimed = fight.state().loot.length - 1
  const books = () => [
    fight.match().result.sides[1].score,
    fight.match().result.sides[1].detail.includes('We Are Tough'),
    fight.miniature(1, GANG).experience,
    fight.miniature(1).condition,
    casualtiesOf(fight)?.rows.length,
  ]
  expect(books()).toEqual([unclaimed + 1, true, 2, 'awaiting', 1])
  correctAndReopen(fight, { casualties: [] })
  expect(books()).toEqual([unclaimed, false, 1, 'ready', undefined])
})

test('a score that is typed over lies on top of the facts, as an adjustment', () => {
  const fight = finished()
  const [own, rival] = fight.match().result.sides
  correctAndReopen(fight, { result: { sides: [own, { ...rival, score: rival.score + 5 }] } })
  const { result } = correctAndReopen(fight, { casualties: [] })
  expect(result.sides[1].score).toBe(rival.score + 4)
  expect(result.sides[1].detail).toMatch(/\+ Adjustment 5$/)
})

test('a corrected winner keeps the win when the first is removed and the game is reopened', () => {
  const fight = finished()
  const [loser, winner] = fight.match().result.sides
  const playerId = fight.addPlayer('Jonathan')
  correctAndReopen(fight, { result: { sides: [loser, { ...winner, playerId }] } })
  fight.run({ type: 'remove-player', id: winner.playerId })
  fight.run({ type: 'reopen', matchId: fight.matchId() })
  fight.finish()
  expect(fight.books().standings[0]).toMatchObject({ name: 'Jonathan', points: 3 })
})

test('a guest keeps their name and their win, and is not in the standings', () => {
  const fight = finished()
  const [loser, winner] = fight.match().result.sides
  const sides = [loser, { ...winner, playerId: null, guest: 'Gus' }]
  const { result, standings } = correctAndReopen(fight, { result: { sides } })
  expect(result.sides[1]).toMatchObject({ guest: 'Gus', verdict: 'win' })
  expect(standings.map(({ points }) => points)).toEqual([0, 0])
})

test('in an escape, a corrected score wins only if it is above 0', () => {
  const fight = fightOf(teams(), { scenario: 'nowhere-to-run' })
  for (const id of [0, 3]) fight.harm(id, 'slain')
  fight.end()
  function verdictsWith(score) {
    const [first, second] = matchOf(fight.journal.state, fight.matchId()).result.sides
    const sides = [
      { ...first, score, place: 1 },
      { ...second, place: 2 },
    ]
    return correctAndReopen(fight, { result: { sides } }).result.sides.map((one) => one.verdict)
  }
  expect([verdictsWith(-1), verdictsWith(2)]).toEqual([
    ['loss', 'loss'],
    ['win', 'loss'],
  ])
})

test('a paper game that is entered at the count-up reports no turn, and only the known killers', () => {
  const fight = fightOf(teams())
  fight.skip('count-up')
  fight.harm(0, 'slain')
  expect(casualtiesOf(fight).columns).toEqual(['Who'])
  fight.harm(1, 'slain', 1)
  fight.finish()
  expect(casualtiesOf(fight)).toMatchObject({
    columns: ['Who', 'By'],
    rows: [
      [expect.stringContaining('#1'), ''],
      [expect.stringContaining('#2'), GANG],
    ],
  })
})

test.each(['reopen', 'correct-result'])('a version 2 correction is carried in by %s', (type) => {
  const fight = finished()
  const matchId = fight.matchId()
  // Version 2 wrote a correction to the result and the aftermath, and left the state as it was.
  const old = produce(fight.journal.state, ({ matches: { [matchId]: match } }) => {
    match.corrected = true
    match.aftermath.teams.survivors.miniatures[1].end = 'operative'
    Object.assign(match.result.sides[0], { score: 20, place: 1, verdict: 'win' })
    Object.assign(match.result.sides[1], { place: 2, verdict: 'loss' })
  })
  const journal = Journal.begin(CAMPAIGN_JOURNAL, old, NOW, crc32)
  const run = (command) => commitOrThrow(journal, journal.prepare({ ...command, matchId }, NOW))
  if (type === 'reopen') for (const type of ['reopen', 'finish']) run({ type })
  else run({ type, result: old.matches[matchId].result, casualties: [`${GANG}-3`] })
  const { state, result } = matchOf(journal.state, matchId)
  expect(state.fighters[0].health).toBe('operative')
  expect(result.sides[0]).toMatchObject({ score: 20, verdict: 'win' })
  expect(result.sides[1].detail).not.toContain('We Are Tough')
})
