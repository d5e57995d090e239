import { z } from 'zod'
import { Notes } from './fields'

/** What a log line tells a report, so that no report parses text. None may hold a secret. */
export const ReportEvent = z.discriminatedUnion('type', [
  /** A point on the score chart: `scores` follow the order of the result's sides. */
  z.strictObject({ type: z.literal('score'), when: Notes, scores: z.array(z.number()).max(200) }),
  z.strictObject({ type: z.literal('casualty'), when: Notes, who: Notes, by: Notes }),
  z.strictObject({ type: z.literal('moment'), when: Notes, text: Notes }),
])
export type ReportEvent = z.infer<typeof ReportEvent>

/** Plain cells that can be shown, printed or copied as Markdown. */
export interface ReportTable {
  title: string
  columns: string[]
  rows: (string | number)[][]
}

/** A line chart, whose series share the same steps. */
export interface Chart {
  title: string
  steps: string[]
  /** `colour` is a CSS colour, for a game whose sides have their own. */
  series: { name: string; values: number[]; colour?: string }[]
}

/** "Most kills": Ann, for "14 in five matches". */
export interface Honour {
  title: string
  names: string[]
  why: string
}

const MAX_SHARING = 3

/**
 * The honour of whoever has the most of something, or none if nobody stands out. There is none
 * either if anyone's figure is not whole, because the missing part could change who has the most.
 */
export function honourFor(
  title: string,
  tallies: { name: string; count: number; isWhole?: boolean }[],
  why: (count: number) => string,
): Honour[] {
  if (tallies.some(({ isWhole }) => isWhole === false)) return []
  const most = tallies.reduce((best, { count }) => Math.max(best, count), 0)
  const names = [...new Set(tallies.filter(({ count }) => count === most).map(({ name }) => name))]
  return most && names.length <= MAX_SHARING ? [{ title, names, why: why(most) }] : []
}
