import { expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { planned } from '../../results/testing/importing'
import { finishedMatches } from '../campaign'
import { closingOf } from '../reports/closing'
import { standings } from '../season/standings'
import { PAIRED, resultOf } from '../testing/club'
import { playedCampaign } from '../testing/played'
import { season } from '../testing/seasons'
import { clubOf } from './club'
import { clubEntryOf } from './entry'
import { peopleIn } from './people'
import { allTimeTable, headToHead } from './records'

const entriesOf = (copies) => copies.map(({ journal }) => clubEntryOf(journal.contents))
const clubWith = (...copies) => clubOf(entriesOf(copies))

/** Each row as "name played won score", which must not depend on the order of the files. */
function tableOf(...copies) {
  const [table, reversed] = [copies, copies.toReversed()].map((some) =>
    allTimeTable(clubWith(...some), PAIRED.id).map(
      ({ person, played, verdicts, score }) => `${person.name} ${played} ${verdicts.win} ${score}`,
    ),
  )
  expect(reversed).toEqual(table)
  return table
}

const championsOf = (...copies) =>
  clubWith(...copies).seasons.map(
    ({ title, champions }) => `${title}: ${champions.map(({ name }) => name)}`,
  )

function spring() {
  const made = season('Spring', ['Ann', 'Bo', 'Cy'])
  made.record('m1', { Ann: 5, Bo: 1 })
  return made
}

test.each(GAMES)('one $name campaign’s all-time table agrees with its standings', (game) => {
  const journal = playedCampaign(game, 2)
  const club = clubWith({ journal })
  const rows = allTimeTable(club, game.id)
  expect(club.matches).toHaveLength(finishedMatches(journal.state).length)
  const standing = standings(journal.state).filter(({ played }) => played)
  expect(standing.length).toBeGreaterThan(0)
  for (const { name, played, verdicts, score } of standing) {
    expect(rows.find(({ person }) => person.name === name)).toMatchObject({
      played,
      verdicts,
      score,
    })
  }
  expect(headToHead(club, rows[0].person.key).length > 0).toBe(!game.isCooperative)

  const state = { ...journal.state, ended: true }
  const [{ ending, champions }] = clubOf([clubEntryOf({ ...journal.contents, state })]).seasons
  expect(ending).toMatchObject(closingOf(state).top)
  expect(champions.map(({ name }) => name)).toEqual(game.isCooperative ? [] : ending.names)
})

test('one sheet that is imported into two campaigns counts once', () => {
  const rows = ['Date,Ann,Bo', '2025-03-20,5,1', '2025-03-20,5,1', '2025-03-27,0,2']
  const [first, second] = [rows, [...rows, '2025-04-17,5,1']].map((sheet, index) => {
    const made = season(`Season ${index}`, ['Ann', 'Bo'])
    made.run(planned(made, sheet.join('\n')).command)
    return made
  })
  expect(tableOf(first)).toEqual(['Ann 3 2 10', 'Bo 3 1 4'])
  expect(tableOf(first, second)).toEqual(['Ann 4 3 15', 'Bo 4 1 5'])
})

test('a person is known by name across campaigns, though ids may repeat between them', () => {
  const first = spring()
  const other = season('Friday', ['ANN', 'Di'], PAIRED, first.journal.state.id)
  other.record('m1', { ANN: 2, Di: 2 })
  expect(tableOf(first, other)).toEqual(['ANN 2 1 7', 'Di 1 0 2', 'Bo 1 0 1'])
  expect(headToHead(clubWith(first, other), 'ann')).toMatchObject([
    { rival: { name: 'Bo' }, ahead: 1, level: 0, behind: 0 },
    { rival: { name: 'Di' }, ahead: 0, level: 1, behind: 0 },
  ])
  expect([...peopleIn(entriesOf([first, other])).keys()]).toEqual(['ann', 'di', 'bo', 'cy'])
})

test('two players of one name stay two people, and a guest is known by name', () => {
  const made = season('Spring', ['Sam'])
  made.run({ type: 'add-player', id: 'other', name: 'Sam' })
  made.record('m1', { Sam: 1, other: 3 })
  const result = resultOf(['Sam', null], [1, 9])
  result.sides[1].guest = 'Visiting Val'
  made.run({ type: 'record', matchId: 'm2', title: 'Friendly', result, planId: null })
  expect(tableOf(made)).toEqual(['Visiting Val 1 1 9', 'Sam (2) 1 1 3', 'Sam 2 0 2'])
})

test('copies that were each played on give each game once', () => {
  const ours = spring()
  const theirs = ours.copy()
  ours.record('m2', { Ann: 1, Cy: 2 })
  theirs.record('m3', { Bo: 4, Cy: 0 })
  expect(tableOf(ours, theirs)).toEqual(['Ann 2 1 6', 'Bo 2 1 5', 'Cy 2 1 2'])
  expect(clubWith(ours, theirs).campaigns).toBe(1)
})

test.each([
  ['corrected', (it) => it.correct('m1', { Ann: 0, Bo: 2 }), ['Bo 1 1 2', 'Ann 1 0 0']],
  ['struck out', (it) => it.run({ type: 'strike', matchId: 'm1', struck: true }), []],
  ['removed', (it) => it.run({ type: 'remove-match', matchId: 'm1' }), []],
  ['undone', (it) => it.undo(), []],
  [
    'renamed',
    (it) => it.run({ type: 'rename-player', id: 'Bo', name: 'Bob' }),
    ['Ann 1 1 5', 'Bob 1 0 1'],
  ],
  [
    'merged',
    (it) => it.run({ type: 'merge-player', id: 'Bo', intoId: 'Cy' }),
    ['Ann 1 1 5', 'Cy 1 0 1'],
  ],
])('what was %s stays so beside an older copy that has been used since', (_, change, table) => {
  const original = spring()
  const backup = original.copy()
  change(original)
  backup.run({ type: 'note', matchId: 'm1', notes: 'A close one' })
  backup.add('Di')
  expect(tableOf(original, backup)).toEqual(table)
})

test('a season has one champion, from the copy that knows most, until its end is taken back', () => {
  const original = spring()
  const backup = original.copy()
  expect(championsOf(original)).toEqual([])
  original.end()
  const duplicate = original.copy()
  original.correct('m1', { Ann: 0, Bo: 2 })
  duplicate.run({ type: 'rename', title: 'Spring (copy)' })
  backup.add('Di')
  expect(championsOf(duplicate, backup, original)).toEqual(['Spring: Bo'])
  original.end(false)
  expect(championsOf(duplicate, backup, original)).toEqual([])
})

test('a campaign that was duplicated before play, and used twice, has two champions', () => {
  const first = season('Spring', ['Ann', 'Bo'])
  const second = first.copy()
  first.record('m1', { Ann: 5, Bo: 1 })
  first.end()
  second.run({ type: 'rename', title: 'Summer' })
  second.run({ type: 'rename-player', id: 'Bo', name: 'Zed' })
  second.record('m2', { Ann: 1, Bo: 3 })
  second.end()
  expect(championsOf(first, second)).toEqual(['Summer: Zed', 'Spring: Ann'])
  expect(tableOf(first, second)).toEqual(['Ann 2 1 6', 'Zed 1 1 3', 'Bo 1 0 1'])
})
