import { expect, test } from 'vitest'
import { seatView } from '../../../../campaign/phone/seat-view'
import { matchReport } from '../../../../campaign/reports/match-report'
import { seasonOf } from '../../../../campaign/reports/story'
import { tableView } from '../../../../campaign/reports/table-view'
import { careerOf, deedsOf, livesOf, partyOf } from '../../roster/lives'
import { sheetOf } from '../../roster/sheet'
import { brute, journey } from '../../testing/journey'
import { fateGroups } from './fates'
import { howTheyDied, withArticle } from './phrases'
import { eveningsOf } from './recap'
import { marksOf } from './route'

const find = (who, name) => ({ type: 'find', who, found: { id: name.slice(-3), name } })
const matchIn = (table) => table.campaign().matches.at(-1)
const write = (table, passages) =>
  table.run({ type: 'write-story', matchId: table.matchId(), passages })

function skirmish(table) {
  table.fight({ tokens: 1 }).play({ type: 'end-fight' })
}

/** Two evenings, on the second of which B tells a secret and the Horde kills A. */
function twoEvenings() {
  const secrets = [{ id: 'secret', text: 'I ran.', told: false }]
  const table = journey({ sheets: { b: { secrets } } })
  table.play({ type: 'find', who: 'b', found: 'painkillers' })
  for (const name of ['Van keys', 'A map']) table.play(find('b', name))
  skirmish(table)
  skirmish(table)
  table.play({ type: 'arrive', stage: 0, onward: null })
  table.play({ type: 'end-evening', evening: 1 })
  table.play({ type: 'begin-evening', evening: 2 })
  table.play({ type: 'set-out', stage: 1 })
  table.set('a', 'hits', 3)
  table.fight({ specials: [brute] })
  table.play({
    type: 'reveal',
    who: 'b',
    telling: { secretId: 'secret', text: '', cost: 'weapon' },
  })
  const rolls = Object.entries({ a: 10, c: 10, horde: 2, sp: 10 }).map(([id, die]) => ({ id, die }))
  table.play({ type: 'round', round: 1, declared: [], rolls })
  table.infected()
  table.play({ type: 'end-fight' })
  table.play({ type: 'arrive', stage: 1, onward: null })
  table.finish()
  return table
}

test('evenings are told in order, without trifles or repeats', () => {
  expect(eveningsOf(twoEvenings().state())).toMatchObject([
    {
      title: 'To Depot',
      fights: 2,
      deaths: 0,
      lines: [
        'Three set out from Home.',
        'B found the Van keys and a map.',
        'The Horde attacked twice.',
      ],
    },
    {
      title: 'To Pier',
      deaths: 1,
      lines: [
        'The Infected attacked, the Brute among them.',
        'B’s secret came out: “I ran.”',
        'A fell to the Horde.',
        'The group was rescued.',
      ],
    },
  ])
})

test('a run of finds is one sentence', () => {
  const table = journey()
  for (const [who, name] of [
    ['a', 'Keys'],
    ['b', 'Axe'],
    ['a', 'Flare'],
  ])
    table.play(find(who, name))
  expect(eveningsOf(table.state())[0].lines[1]).toBe('A found the Keys and the Flare; B, the Axe.')
})

test('a version 1 journey, which recorded no arrival and its deaths last, is told in order', () => {
  const fights = [0, 1, 2].map((index) => ({ type: 'fight', index, foes: [] }))
  const state = { ...twoEvenings().state(), evenings: [[...fights, { type: 'death', who: 'a' }]] }
  expect(eveningsOf(state)[0].lines.slice(1)).toEqual([
    'The Horde attacked twice.',
    'The group reached Depot.',
    'The Horde came again.',
    'A fell to the Horde.',
    'The group was rescued.',
  ])
})

test('a death that is corrected away leaves the story, and its epitaph with it', () => {
  const table = twoEvenings()
  write(table, { 'epitaph:a': 'Never late' })
  const told = () => {
    const match = matchIn(table)
    const all = [
      eveningsOf(match.state),
      marksOf(match.state, 20),
      partyOf(table.campaign(), match)[0].epitaph,
    ]
    return JSON.stringify(all).match(/fell to|"death"|Never late/g)
  }
  expect(told()).toEqual(['fell to', '"death"', 'Never late'])
  const { id: matchId, result } = matchIn(table)
  table.run({ type: 'correct-result', matchId, result, casualties: [] })
  expect(told()).toBeNull()
})

test('a crowded map gives up finds and plain Fights first, and never a place or a death', () => {
  const drawn = (room) =>
    marksOf(twoEvenings().state(), room).map(({ type, label }) => label || type)
  expect(drawn(8)).toEqual([
    'Home',
    'Van keys',
    'fight',
    'Depot',
    'Brute',
    'B’s secret',
    'A',
    'Pier',
  ])
  expect(drawn(2)).toEqual(['Home', 'Depot', 'A', 'Pier'])
})

test('a rewritten recap reaches the display, the phones and the report, until it is undone', () => {
  const table = journey()
  const playerId = table.addPlayer('Ann')
  table.editRoster({ type: 'save', sheet: { ...sheetOf(table.survivor('a')), playerId } })
  table.play({ type: 'end-evening', evening: 1 })
  const shown = () =>
    [
      tableView(table.journal.state, matchIn(table)),
      seatView(table.journal, playerId),
      matchReport(table.journal.state, matchIn(table), []),
    ].map((one) => JSON.stringify(one).includes('We ran all night.'))
  write(table, { 'recap:1': ' We ran all night. ' })
  expect(shown()).toEqual([true, true, true])
  table.undo()
  expect(shown()).toEqual([false, false, false])
  table.redo()
  write(table, { 'recap:1': '' })
  expect(matchIn(table).written).toEqual({})
})

test('a life has its journeys, typed in or tracked, and nothing private', () => {
  const table = twoEvenings()
  const side = { playerId: null, label: 'C', entrantId: 'c', score: 4, place: 1, detail: '' }
  const result = { sides: [{ ...side, verdict: 'loss' }] }
  table.run({ type: 'record', matchId: 'typed', title: 'On paper', result, planId: null })
  table.run({ type: 'write-story', matchId: 'typed', passages: { 'epitaph:c': 'Went back' } })
  const { campaign, finished } = seasonOf(table.journal.state)
  const lives = livesOf(campaign, finished)
  expect(lives).toMatchObject([
    { name: 'B', fate: 'rescued' },
    { name: 'A', fate: 'died', parts: [{ cause: 'Fell to the Horde' }] },
    {
      name: 'C',
      note: '4 kills',
      epitaph: 'Went back',
      parts: [{ fate: 'rescued' }, { fate: 'died' }],
    },
  ])
  expect(lives.map(careerOf)).toEqual([
    'One journey, one rescue.',
    'One journey. Fell to the Horde, in “Journey 1”.',
    'Two journeys, one rescue. Died, in “On paper”.',
  ])
  expect(deedsOf(lives[0].parts[0])).toEqual([
    'B found the Van keys and a map.',
    'B’s secret came out: “I ran.”',
  ])
  expect(JSON.stringify(lives)).not.toContain('ZEBRA')
})

test.each([
  [['rescued', 'rescued'], 'rescue', ['Both of us made it']],
  [['rescued', 'left', 'died'], 'rescue', ['One of us made it', 'Two did not']],
  [['alive', 'alive', 'died'], 'rescue', ['Two of us lived', 'One fell']],
  [['alive', 'died'], 'road', ['One of us still running', 'One fell']],
  [['alive', 'rescued', 'alive'], 'campaign', ['One of us made it', 'Two of us still out there']],
  [['died'], 'rescue', ['Nobody made it']],
])('%j, told as a %s, are headed %j', (fates, telling, headings) => {
  const faces = fates.map((fate) => ({ fate }))
  expect(fateGroups(faces, telling).map(({ heading }) => heading)).toEqual(headings)
})

test.each([
  ['Brute (2)', 'fell to the Brute'],
  ['The road', 'died on the road'],
  ['The story', 'died'],
  ['A fall from the roof.', 'died: a fall from the roof'],
])('one killed by "%s" %s', (by, words) => {
  expect(howTheyDied(by, { met: [brute] })).toBe(words)
})

test('a name is given an article only where it lacks one', () => {
  const names = ['Axe', 'The map', 'Walt’s radio', '3 flares'].map(withArticle)
  expect(names).toEqual(['the Axe', 'the map', 'Walt’s radio', '3 flares'])
})
