import type { Mark } from '@shared/games/infection/match/words/route'

// A strip of the map is drawn in its own units, of which 16 make an em.

export const HEIGHT = 220
/** The width of the safe ground at the right, where the Rescue point is. */
export const SHORE = 150
const MARGIN = 66
const LEAST_SPACING = 72

export interface PlacedMark extends Mark {
  x: number
  y: number
  /** Its note is above the road, and not below. */
  isAbove: boolean
  noteWidth: number
}

type Point = { x: number; y: number }

/** How many marks a strip of this width has room for. */
export const roomIn = (width: number): number =>
  1 + Math.floor((width - MARGIN - SHORE) / LEAST_SPACING)

/** The road leaves and meets each point level, so that it winds. */
const through = (points: Point[]): string =>
  points
    .map(({ x, y }, index) => {
      const from = points[index - 1]
      const middle = ((from?.x ?? x) + x) / 2
      return from ? `C${middle} ${from.y} ${middle} ${y} ${x} ${y}` : `M${x} ${y}`
    })
    .join('')

/** The river is crossed near the middle, where the road is steepest and so has most room. */
function bridgeAmong(points: Point[]) {
  const gaps = points.flatMap((from, index) => {
    const to = points[index + 1]
    return to && Math.abs(index + 1 - points.length / 2) <= 1.5 ? { from, to } : []
  })
  const [gap] = gaps.sort((a, b) => Math.abs(b.to.y - b.from.y) - Math.abs(a.to.y - a.from.y))
  if (!gap) return null
  const { from, to } = gap
  const slope = (2 * (to.y - from.y)) / (to.x - from.x)
  return {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    angle: (Math.atan(slope) * 180) / Math.PI,
  }
}

/** The road bends away from a note to give it room. A crowded Safe House stands out to its side. */
function bendAt({ type }: Mark, spacing: number): number {
  if (type === 'rescue') return 0
  return type === 'place' && spacing < 2 * LEAST_SPACING ? -34 : Math.min(30, spacing * 0.13)
}

/** Notes take turns above and below the road. */
function layOut(marks: Mark[], width: number, isFirst: boolean) {
  const rescue = marks.find(({ type }) => type === 'rescue')
  const spacing = (width - MARGIN - (rescue ? SHORE : MARGIN)) / Math.max(1, marks.length - 1)
  const placed = marks.map((mark, index): PlacedMark => {
    const x = MARGIN + index * spacing
    const isAbove = index % 2 === 1
    const bend = bendAt(mark, spacing) * (isAbove ? 1 : -1)
    const noteWidth = Math.min(2 * spacing - 34, 2 * Math.min(x, width - x) - 10, 220)
    return { ...mark, x, y: HEIGHT / 2 + bend, isAbove, noteWidth }
  })
  const edge = (x: number, isAhead?: true) => ({ x, y: HEIGHT / 2, isAhead })
  const points = [
    ...(isFirst ? [] : [edge(0, marks[0]?.isAhead)]),
    ...placed,
    ...(rescue ? [] : [edge(width, marks.at(-1)?.isAhead)]),
  ]
  return {
    marks: placed.filter(({ type }) => type !== 'rescue'),
    rescue,
    road: through(points),
    travelled: through(points.filter(({ isAhead }) => !isAhead)),
    bridge: bridgeAmong(placed),
  }
}

export type Strip = ReturnType<typeof layOut>

/** A route that is too long for one strip is shared evenly between several. */
export function stripsOf(marks: Mark[], width: number): Strip[] {
  const count = Math.ceil(marks.length / roomIn(width))
  const startOf = (strip: number) => Math.floor((strip * marks.length) / count)
  return Array.from({ length: count }, (_, strip) =>
    layOut(marks.slice(startOf(strip), startOf(strip + 1)), width, strip === 0),
  )
}

export const inEm = (units: number): string => `${units / 16}em`
