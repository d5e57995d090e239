import { expect, test } from 'vitest'
import { paginate } from './paginate'

test.each([
  ['what fits stays on one page', [50, 50, 50], [[50, 50, 50]]],
  [
    'one too many is not left alone',
    [50, 50, 50, 50, 50, 20],
    [
      [50, 50, 50],
      [50, 50, 20],
    ],
  ],
  ['what is taller than a page has its own', [20, 300, 20], [[20], [300], [20]]],
  [
    'nor is it after several pages',
    Array(7).fill(60),
    [
      [60, 60, 60],
      [60, 60],
      [60, 60],
    ],
  ],
  ['nothing takes no page', [], []],
])('%s', (_, heights, pages) => {
  expect(paginate(heights, (height) => height, 200)).toEqual(pages)
})
