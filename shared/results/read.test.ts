import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { club } from '../campaign/testing/club'
import { findGame } from '../games/list'
import { openSheetFile } from '../sheets/sheet-source'
import { planned } from './testing/importing'

const plan = (text, options?, game = 'project-z') => planned(club(0, findGame(game)), text, options)
function read(...args) {
  const { games, message } = plan(...args)
  return message ?? games.map(({ day, headline }) => `${day} ${headline}`)
}

const ROWS = 'Game,Date,Player,VP'
const GRID = 'Date,Ann,Bo,Cy'
const GAMES = ['2025-03-10 Won: Ann (7). Lost: Bo (3)', '2025-03-17 Drew: Bo (4) and Cy (4)']

describe('the same two games', () => {
  test.each([
    [
      'a row for each player',
      `${ROWS}\n1,2025-03-10,Ann,7\n1,2025-03-10,Bo,3\n2,2025-03-17,Bo,4\n2,2025-03-17,Cy,4`,
    ],
    [
      'rows sorted by player',
      `${ROWS}\n2,2025-03-17,Bo,4\n1,2025-03-10,Ann,7\n1,2025-03-10, bo ,3\n2,2025-03-17,Cy,4`,
    ],
    [
      'each game written once',
      `${ROWS}\n1,10 March 2025,Ann,7\n,,Bo,3\n1,"Mar 17, 2025",Bo,4\n,,Cy,4`,
    ],
    ['no Game column', 'Name;When;Pts\nAnn;10.3.25;7\nBo;10.3.25;3\nBo;17.3.25;4\nCy;17.3.25;4,0'],
    [
      'a blank line after every row',
      'Date,Player,VP\n\n2025-03-10,Ann,7\n\n,Bo,3\n\n2025-03-17,Bo,4\n\n,Cy,4',
    ],
    [
      'a blank row between evenings',
      'Date,Player,VP\n2025-03-10,Ann,7\n,Bo,3\n\n2025-03-17,Bo,4\n,Cy,4',
    ],
    ['scores with their unit', `${GRID}\n2025-03-10,7 pts,3VP,\n2025-03-17,,4 points,4`],
    ['a grid', `${GRID}\n2025-03-10,7,3,\n2025-03-17,,4,4`],
    ['a grid in another order', 'Cy,Bo,Date,Ann\n,3,2025-03-10,7.0E+00\n4,4,2025-03-17'],
    ['a grid in American dates', `${GRID}\n3/17/2025,-,4,4\n3/10/2025 7:30 PM,7,3,n/a`],
    [
      'a pasted grid with a title and totals',
      'Our league\n\n#\tDate\tAnn\tBo\tCy\tWinner\tTotal\n1\t2025-03-10\t7\t3\t\tann\t10\n2\t2025-03-17\t\t4\t4\tDraw\t8\n3\t2025-03-24\n\tTotal\t7\t7\t4',
    ],
    ['a grid with sums and no label', `${GRID}\n2025-03-10,7,3,\n2025-03-17,,4,4\n,7,7,4`],
  ])('come from %s', (_, text) => expect(read(text)).toEqual(GAMES))

  test('come once from a workbook that shows them twice, beside its league table', async () => {
    const date = (day) => new Date(day)
    const rows = [GRID.split(','), [date('2025-03-10'), 7, 3], [date('2025-03-17'), null, 4, 4]]
    const table = [
      ['Player', 'Points'],
      ['Ann', 3],
    ]
    const sheets = [
      { name: 'Table', rows: table },
      { name: 'Games', rows },
      { name: 'Copy', rows },
    ]
    const { games, warnings } = plan(await openSheetFile(await writeXlsx({ sheets })))
    expect(
      games.filter(({ isNew }) => isNew).map(({ day, headline }) => `${day} ${headline}`),
    ).toEqual(GAMES)
    expect(warnings).toEqual([
      'The sheet “Table” is skipped. Row 1: there is no column for Game or Date, to say who played whom.',
    ])
  })
})

test('a day that could be a month is asked about', () => {
  const text = `${GRID}\n03/03/2025,7,3\n04/03/2025,7,3`
  expect(read(text)).toContain('Row 3: which day is “04/03/2025”?')
  expect(read(text, { answers: { days: 'day-first' } })[1]).toContain('2025-03-04')
  expect(read(text, { answers: { days: 'month-first' } })[1]).toContain('2025-04-03')
  expect(read(`${text}\n13/03/2025,7,3\n03/14/2025,7,3`)).toContain('which day')
})

test('a grid whose numbers could be places is asked about', () => {
  const text = `${GRID}\n2025-03-10,1,3,2`
  const readAs = (numbers) => read(text, { answers: { numbers } }, 'adrenaline')
  expect(readAs(undefined)).toBe('Are the numbers places or scores?')
  expect(readAs('places')).toEqual(['2025-03-10 Won: Ann (0). 2nd: Cy (0). 3rd: Bo (0)'])
  expect(readAs('scores')).toEqual(['2025-03-10 Won: Bo (3). 2nd: Cy (2). 3rd: Ann (1)'])
})

test.each([
  `${GRID},Winner\n2025-03-10,4,4,,Bo`,
  `${GRID}\n2025-03-10,4 L,4 W`,
  `${ROWS},Place\n1,2025-03-10,Ann,4,2nd\n1,2025-03-10,Bo,4,1st`,
])('a tie is broken in %j', (text) => {
  expect(read(text)).toEqual(['2025-03-10 Won: Bo (4). Lost: Ann (4)'])
})

test('in Infection Warning a result is a fate', () => {
  const journey = (text) => read(text, {}, 'infection')
  expect(journey(`${GRID}\n2025-03-10,Rescued,dead (3),`)).toEqual([
    '2025-03-10 Rescued: Ann. Died: Bo',
  ])
  expect(journey(`${GRID}\n2025-03-10,Rescued,3,`)).toBe(
    'Row 2: Bo needs a fate: Rescued, Alive or Died.',
  )
  expect(journey(`${ROWS}\n1,2025-03-10,Ann,7`)).toBe('Row 1: there is no column for Result.')
})

test.each([
  [`${GRID}\n2025-03-10,7,1O`, 'Row 2, column Bo: “1O” is not a whole number.'],
  [`${GRID}\n2025-03-10,7,2.5`, 'Row 2, column Bo: “2.5” is not a whole number.'],
  [`${GRID}\n2025-03-10,7,`, 'Row 2: A game has 2 to 4 players, not 1.'],
  [`${GRID}\n10 March,7,3`, 'Row 2, column Date: “10 March” is not a date with its year'],
  [`${GRID}\n31/02/2025,7,3`, 'Row 2, column Date'],
  [`${GRID}\n,7,3`, 'Row 2: the date is missing.'],
  [`${GRID}\n2052-03-10,7,3`, 'Row 2: The date 2052-03-10 has not come yet.'],
  [`${GRID}\n2025-03-10,7,3,,4`, 'Row 2, column 5: it has no heading'],
  [`${GRID},Winner\n2025-03-10,7,3,,Bo`, 'Row 2: Bo is placed above Ann with a lower score.'],
  [`${GRID},Winner\n2025-03-10,7,3,,Cy`, 'Row 2: The winner, “Cy”, has no result in it.'],
  [`${GRID}\n2025-03-10,7,3,Bye`, 'Row 2: A bye needs its round'],
  [`Game,${GRID}\n1,2025-03-10,7,3\n1,2025-03-10,7,3`, 'Row 3 repeats an earlier row.'],
  [
    `Game,${GRID}\nAdrenaline,2025-03-10,7,3,4`,
    'Row 2, column Game: this result is from Adrenaline',
  ],
  ['Date,Ann,ann\n2025-03-10,7,3', 'is in this result twice'],
  [
    'Date,Home,Away,Home score,Away score\n2025-03-10,Ann,Bo,7,3',
    '“Home score” is no player’s name',
  ],
  [
    `${ROWS}\n1,2025-03-10,Ann,7\n1,2025-03-10,Bo,`,
    'Row 3: “Bo” has no result; give one, or remove the row.',
  ],
  [`${ROWS}\n1,2025-03-10,Ann,7\n1,2025-03-10,,3`, 'Row 3: the player’s name is missing.'],
  [
    `${ROWS},Result\n1,2025-03-10,Ann,7,W\n1,2025-03-10,Bo,3,W`,
    'Row 2: Bo comes 2nd, but is marked Won.',
  ],
  [
    `${ROWS},Place\n1,2025-03-10,Ann,7,1\n1,2025-03-10,Bo,3,3`,
    'Row 2: Bo cannot be 3rd with 1 ahead.',
  ],
  [
    'Date,Player,VP\n2025-03-10,Ann,7\n,Bo,3\n,Cy,1\n,Di,2',
    'Row 2: 4 players could be in one game or several.',
  ],
  [`${ROWS}\nNaN,2025-03-10,Ann,7\n1,2025-03-10,Bo,3`, 'Game “NaN” has only Ann.'],
  [
    `${ROWS}\n1,2025-03-10,Ann,7\n1,2025-03-10,Bo,3\n,2025-03-10,Cy,3`,
    'Row 4: the game’s number is missing.',
  ],
  ['Player,Won,VP\nAnn,3,20\nBo,1,9', 'Row 1: there is no column for Game or Date'],
  ['Player,2025-03-10,2025-03-17\nAnn,7,\nBo,3,4', 'Row 1: the dates run across the top.'],
])('%j is refused', (text, cause) => expect(read(text)).toContain(cause))

test.each([
  ['\n,Di,9\n,Ed,8\n,Flo,1', 'Row 6: the rows on each side of the gap above it'],
  ['Second match\n,Di,9\n,Ed,8\n,Flo,1', 'Row 6: the rows on each side of the gap above it'],
  [',Bo,9\n,Ann,8\n,Cy,1', 'Row 5: the two results of Bo'],
])('two tables of three on one evening are not taken for one of six: %j', (second, doubt) => {
  const text = `Date,Player,Score\n2025-03-10,Ann,7\n,Bo,3\n,Cy,2\n${second}`
  expect(read(text, {}, 'adrenaline')).toBe(
    `${doubt} could be in one match or several. Number each in a column headed Match.`,
  )
})

test('what is assumed is said', () => {
  expect(plan(`${GRID},Notes\n2025-03-10,W,L\n,L,,W,Close`).warnings).toEqual([
    'Row 3 is given the date of the row above.',
    'The column “Notes” is not used.',
    'Where the sheet has no VP, 0 is entered.',
  ])
})

test('the user can match columns that we do not know', () => {
  const choices = { Tag: 'date', Spieler: 'player', Punkte: 'score' }
  expect(read('Tag;Spieler;Punkte\n2025-03-10;Ann;7\n2025-03-10;Bo;3', { choices })).toEqual([
    GAMES[0],
  ])
})

test('the limits are refused', () => {
  expect(read(`Ann,Bo\n${'7,3\n'.repeat(30_001)}`)).toBe('This is over the limit of 30,000 rows.')
  expect(read(`Ann,Bo\n${'7,3\n'.repeat(5001)}`)).toBe('This is over the limit of 5,000 games.')
  const crowd = Array.from({ length: 501 }, (_, at) => `${at >> 1},2025-03-10,P${at},1`)
  expect(read([ROWS, ...crowd].join('\n'))).toBe('This is over the limit of 500 players.')
})
