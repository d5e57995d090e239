import { expect, test } from 'vitest'
import { cardRows } from './card-rows'

function drawn(sizes: number[], mostColumns: number) {
  const cards = sizes.map((size, at) => ({ card: 'ABCDE'[at], places: Array(size).fill(0) }))
  return cardRows(cards, mostColumns)
    .rows.map((row) => row.map(({ card, places }) => card?.repeat(places.length)).join(' '))
    .join(' / ')
}

test.each([
  [[1, 4, 3, 2], 6, 'A BBBB / CCC DD'],
  [[1, 5, 4, 1], 6, 'A BBBBB / CCCC D'],
  [[4, 3, 3], 6, 'AAAA / BBB CCC'],
  [[3, 4, 3], 6, 'AAA CCC / BBBB'],
  [[3, 4, 3], 5, 'AAA BB / BB CCC'],
  [[1, 5, 4, 1], 5, 'A CCCC / BBBBB / D'],
  [[10], 6, 'AAAAA / AAAAA'],
  [[5, 5, 4, 1], 6, 'AAAAA / BBBBB / CCCC D'],
  [[1, 3], 2, 'A B / BB'],
  [[], 6, ''],
])('cards of %j, at most %i abreast, lie as %s', (sizes, mostColumns, rows) => {
  expect(drawn(sizes, mostColumns)).toBe(rows)
})
