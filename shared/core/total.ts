/** The sum of some numbers, or of a number taken from each item. */
export function total(values: readonly number[]): number
export function total<T>(items: readonly T[], valueOf: (item: T) => number): number
export function total<T>(items: readonly T[], valueOf: (item: T) => number = Number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0)
}
