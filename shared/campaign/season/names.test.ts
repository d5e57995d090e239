import { expect, test } from 'vitest'
import { namesakeOf, namesIn, newcomersAmong } from './names'

test.each([
  ['lines', 'Ann\r\n\r\n  Bo Li \nCy\n'],
  ['commas', 'Ann,Bo Li, Cy,'],
  ['a sentence', 'Coming tonight: Ann, Bo Li and Cy'],
  ['a serial comma', 'Ann; Bo Li; and Cy'],
  ['a row of a spreadsheet', 'Ann\tBo Li\t\tCy'],
  ['numbered rows of a spreadsheet', '1\tAnn\n2\t"Bo Li"\n3\tCy'],
  ['numbering', 'Players:\n1. Ann\n2) Bo  Li\n#10 - Cy\n11.'],
  ['numbering on one line', '1. Ann 2. Bo Li 3. Cy'],
  ['bullets', '- Ann\n• Bo Li\n* [x] Cy\n---'],
  ['a chat', '1.\u2060 \u2060Ann\n@\u2068Bo\u00a0Li\u2069\n3 Cy'],
])('names are read from %s', (_, text) => {
  expect(namesIn(text)).toEqual(['Ann', 'Bo Li', 'Cy'])
})

test('a name keeps what belongs to it', () => {
  const names = ['Mary-Jane', 'J. R.', 'O’Neil', '2Pac', 'Sam 2', 'Salt and Pepper', '李雷', '🦊']
  expect(namesIn(names.join('\n'))).toEqual(names)
})

test.each([
  ['Jonathon', 'Jonathan', true],
  ['jon ', 'Jon', true],
  ['Zoe', 'Zoë', true],
  ['Jon', 'John', true],
  ['Micheal', 'Michael', true],
  ['Brain', 'Brian', true],
  ['Mary Jane', 'Mary-Jane', true],
  ['Tim', 'Tom', false],
  ['Sam B', 'Sam K', false],
  ['Player 1', 'Player 2', false],
  ['Maria', 'Marco', false],
])('%s beside %s is questioned: %s', (name, other, isQuestioned) => {
  expect(!!namesakeOf(name, [{ name: other }])).toBe(isQuestioned)
})

test('the nearest name is the one that is asked about', () => {
  expect(namesakeOf('Anne', [{ name: 'Anna' }, { name: 'anne' }])).toEqual({ name: 'anne' })
})

test('a list leaves out those who are here or repeated, and questions near names', () => {
  const newcomers = newcomersAmong(['Jonathon', 'Mark', 'Marc', 'mark'], [{ name: 'Jonathan' }])
  expect(newcomers.map(({ label, doubt, isLikelyNew }) => [label, doubt, isLikelyNew])).toEqual([
    ['Jonathon', 'Jonathan is already here.', false],
    ['Mark', undefined, true],
    ['Marc', 'Mark is in the list.', true],
    ['mark (2)', 'Mark is in the list.', false],
  ])
})
