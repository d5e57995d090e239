import { expect, test } from 'vitest'
import { roomIn, stripsOf } from './map-layout'

test.each([2, 3, 15, 16, 47])(
  'a route of %i marks is drawn whole, with no notes overlapping',
  (count) => {
    const places = Array.from({ length: count - 1 }, (_, at) => ({ type: 'place', label: `${at}` }))
    const strips = stripsOf([...places, { type: 'rescue', label: 'Pier' }], 1246)
    expect(strips.flatMap(({ marks }) => marks)).toMatchObject(places)
    expect(strips.findIndex(({ rescue }) => rescue)).toBe(Math.ceil(count / roomIn(1246)) - 1)
    for (const { marks } of strips) {
      for (const side of [true, false]) {
        const edges = marks
          .filter(({ isAbove }) => isAbove === side)
          .flatMap(({ x, noteWidth }) => [x - noteWidth / 2, x + noteWidth / 2])
        expect([0, ...edges, 1246].toSorted((a, b) => a - b)).toEqual([0, ...edges, 1246])
      }
    }
  },
)
