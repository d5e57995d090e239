import { z } from 'zod'

/**
 * A place in a campaign's history: a time in milliseconds, then as many more numbers as it takes to
 * fit between two neighbours. It is no index, so it means the same in another laptop's copy.
 */
export const HistoryKey = z.array(z.int()).min(1).max(500)
export type HistoryKey = z.infer<typeof HistoryKey>

// eslint-disable-next-line no-restricted-globals -- parsing reads no clock
export const millisecondsOf = (time: string): number => Date.parse(time)

/** Number by number, as words are sorted letter by letter. */
export function compareKeys(a: HistoryKey, b: HistoryKey): number {
  const at = a.findIndex((part, index) => part !== b[index])
  if (at === -1) return a.length - b.length
  return (a[at] ?? 0) - (b[at] ?? -Infinity)
}

/** A key between two others, either of which may be missing. It is `time` itself if that fits. */
export function keyBetween(
  earlier: HistoryKey | undefined,
  later: HistoryKey | undefined,
  time: string,
): HistoryKey {
  const low = earlier ?? []
  const fits = (key: HistoryKey) =>
    compareKeys(low, key) < 0 && (!later || compareKeys(key, later) < 0)
  const justAbove = low.map((part, index) => [...low.slice(0, index), part + 1])
  const extended = [...low, (later?.[low.length] ?? 1) - 1]
  return [[millisecondsOf(time)], ...justAbove].find(fits) ?? extended
}
