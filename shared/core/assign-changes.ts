import { isContainer, isEqual } from './is-equal'

type Fields = Record<string, unknown>

const hasSameKeys = (one: object, other: object) =>
  Array.isArray(one) === Array.isArray(other) && isEqual(Object.keys(one), Object.keys(other))

/**
 * Like `Object.assign`, but it writes only the values that differ, so that a draft's patches stay
 * small. A field that is given as `undefined` is deleted.
 */
export function assignChanges(draft: object, changes: object): void {
  const fields = draft as Fields
  for (const [key, value] of Object.entries(changes)) {
    const old = fields[key]
    if (value === undefined) delete fields[key]
    else if (isContainer(old) && isContainer(value) && hasSameKeys(old, value)) {
      assignChanges(old, value)
    } else fields[key] = value
  }
}
