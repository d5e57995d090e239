import { expect, test } from 'vitest'
import { mergeChanges } from './merge-changes'

const items = (ids) => [...ids].map((id) => ({ id }))

test.each([
  ['different fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['the same field', { a: 1 }, { a: 2 }, { a: 3 }, { a: 2 }],
  ['a field removed, and one added', { a: 1 }, {}, { a: 1, photo: 'x' }, { photo: 'x' }],
  ['an item added by each', items('a'), items('ab'), items('ac'), items('acb')],
  ['an item added in the middle', items('az'), items('abz'), items('yaz'), items('yabz')],
  ['an item removed by each', items('abc'), items('bc'), items('ab'), items('b')],
  ['a new order, and a new item', items('ab'), items('ba'), items('abc'), items('bac')],
  ['an edit of a removed item', items('a'), [{ id: 'a', n: 1 }], [], [{ id: 'a', n: 1 }]],
  ['lists with no ids', [1], [1, 2], [1, 3], [1, 2]],
  ['another type', { type: 'a', n: 1 }, { type: 'a', n: 2 }, { type: 'b' }, { type: 'a', n: 2 }],
])('a form and a second writer merge: %s', (_, opened, edited, current, merged) => {
  expect(mergeChanges(opened, edited, current)).toEqual(merged)
})
