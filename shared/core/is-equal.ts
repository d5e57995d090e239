export const isContainer = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null

export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  isContainer(value) && !Array.isArray(value)

/** Whether two values would be stored as the same JSON, in whatever order their keys are. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (!isContainer(one) || !isContainer(other)) return false
  if (Array.isArray(one) !== Array.isArray(other)) return false
  return Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key]))
}
