import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readSheet } from '../testing/workbooks'
import { blankCard } from '../data/card'
import { writeSheet } from './write-sheet'
import { planImport } from './import-plan'
import { SHEET_BYTES } from '../../../sheets/sheet-source'
import { readSheetFile } from './spreadsheet'

const clean = readFileSync(new URL('../testing/cards.csv', import.meta.url), 'utf8').replaceAll(
  '\r',
  '',
)
const [HEADINGS] = clean.split('\n')
const { cards } = readSheet(clean)
const row = (cells) => readSheet(`${HEADINGS}\n${cells}`)

test('the sample reads', () => {
  expect(cards).toHaveLength(5)
  expect(cards[3]).toEqual({
    title: 'Old Hinge',
    faction: 'motorcycle-gang',
    archetype: true,
    miniatures: 1,
    grit: 3,
    move: 4,
    resilience: 3,
    melee: 2,
    shooting: 0,
    notes: 'Slow, loud, and hard to stop',
    traits: ['Unique', 'Tough', 'Wounds (2)', 'My Stuff (1)'],
  })
  expect(cards.map(({ shooting }) => shooting)).toEqual([1, 0, -1, 0, null])
})

const separated = (by) => clean.replace(/"[^"]*"|,/g, (found) => (found === ',' ? by : found))

test.each([
  ['semicolons', Buffer.from(separated(';'))],
  ['tabs in UTF-16', Buffer.from(`\uFEFF${separated('\t')}`, 'utf16le')],
  ['UTF-16BE with no mark', Buffer.from(clean, 'utf16le').swap16()],
  ['spaces round each cell', Buffer.from(separated(' , '))],
  ['title and blank rows', Buffer.from(`My cards\n\n${clean.replaceAll('\n', '\r,,\r')}`)],
  ['a Windows-1252 apostrophe', Buffer.from(clean.replaceAll("'", '\x92'), 'latin1')],
])('%s give the same cards', async (_, bytes) => {
  expect((await readSheetFile(bytes)).cards).toEqual(cards)
})

test('values are read as people type them', async () => {
  const typed = row('Zoë\x92s,fitness club,x,1,2,4",1,+1,-,wounds 2; hold-back,')
  expect(typed.cards[0]).toMatchObject({
    faction: 'fitness-club',
    archetype: true,
    move: 4,
    melee: 1,
    shooting: null,
    traits: ['Wounds (2)', 'Hold Back'],
  })
  const bytes = Buffer.from(`${HEADINGS}\nZoë\x92s,Survivors,,1,1,1,1,1,1`, 'latin1')
  expect((await readSheetFile(bytes)).cards[0].title).toBe('Zoë’s')
})

test('a pasted cell may begin with a quoted nickname', () => {
  const pasted = `${HEADINGS.replaceAll(',', '\t')}\n"Doc" Reyes\tSurvivors\t\t1\t2\t4\t2\t0\t1\t\t"""Hi""\nthere"`
  expect(readSheet(pasted).cards).toMatchObject([{ title: '"Doc" Reyes', notes: '"Hi"\nthere' }])
})

test('an unknown trait is kept, with the nearest known one', () => {
  const { cards, warnings } = row('A,Survivors,no,1,1,4,1,0,0,Marksmen,')
  expect(cards[0].traits).toEqual(['Marksmen'])
  expect(warnings).toEqual([expect.stringMatching(/Row 2: “Marksmen”.*nearest is Marksman/)])
})

test.each([
  ['A,Survivors,no,1,1,x,1,0,0,,', 'Row 2, column Move: “x” is not a whole number.'],
  ['A,Survivors,no,1,1,4.5,1,0,0,,', 'column Move'],
  ['A,Pirates,no,1,1,4,1,0,0,,', 'column Faction'],
  ['A,Survivors,maybe,1,1,4,1,0,0,,', 'column Archetype'],
  ['A,Survivors,no,1,1,4,1,0,0,Wounds,', 'Wounds needs its number'],
  ['A,Survivors,no,1,1,4,1,0,0,Run,Tough,fast', 'column 12'],
  ['A,Survivors,no,1,1,4,1,0,0,"Run,', 'Row 2: a quotation mark'],
  [
    'A,Survivors,no,1,1,4,1,0,0,,"Old\nB,Survivors,no,1,1,4,1,0,0,,"New"',
    'Row 2: a quotation mark',
  ],
  ['A,Survivors,no,1,1,4,1,0,0,,\na,Survivors,no,1,1,5,1,0,0,,', 'Row 3, column Title: row 2'],
])('%s is refused', (cells, cause) => {
  expect(row(cells).message).toContain(cause)
})

test('the limits are refused', async () => {
  expect((await readSheetFile(new Uint8Array(SHEET_BYTES + 1))).message).toContain('10 MB')
  expect(row('x\n'.repeat(10_001)).message).toContain('10,000 cards')
})

test('any name comes back exactly, and none is a formula', () => {
  const names = [
    'Żółć',
    'Выжившие',
    '生存者',
    'ناجون',
    '🧟',
    '<b>Bo</b>',
    '=1+1',
    "'=1",
    '@x',
    'a;=1',
  ]
  const own = names.map((title) => ({ ...blankCard('id'), title, notes: title, melee: -1 }))
  const text = writeSheet(own)
  expect(text).not.toMatch(/(^|,)"?[=@]/m)
  expect(text).toContain(',-1,')
  expect(readSheet(text).cards.map((card) => ({ id: 'id', ...card }))).toEqual(own)
})

test('an import is matched on faction and title', () => {
  const own = [
    { id: 'same', ...cards[0] },
    { id: 'slower', ...cards[1], title: 'BUS QUEUE', move: 3 },
    { id: 'other', ...cards[2], faction: 'survivors' },
  ]
  const plan = planImport(readSheet(clean), own, () => 'new')
  expect(plan.slice(0, 3).map(({ card, status }) => `${card.id} ${status}`)).toEqual([
    'same unchanged',
    'slower updated',
    'new new',
  ])
})
