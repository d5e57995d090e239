import { expect, test } from 'vitest'
import { areaPlace } from './briefing'

test.each([
  [39, 27, 9, 9, '9″×9″, in the bottom right corner'],
  [0, 30, 48, 6, '48″×6″, along the bottom edge'],
  [0, 0, 6, 36, '6″×36″, along the left edge'],
  [14, 0, 20, 6, '20″×6″, 14″ from the left, on the top edge'],
  [30, 20, 12, 12, '12″×12″, 6″ from the right, 4″ from the bottom'],
])('an area at %d, %d of %d by %d is %s', (x, y, width, height, text) => {
  expect(areaPlace({ width: 48, height: 36 }, { x, y, width, height })).toBe(text)
})
