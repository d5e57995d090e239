import { isEqual } from '../../../core/is-equal'

/** Like `Object.assign`, but skips equal values, so that they stay out of the saved patch. */
export function assignChanged<T extends object>(target: T, values: Partial<T>): void {
  const changed = Object.entries(values).filter(
    ([key, value]) => !isEqual(target[key as keyof T], value),
  )
  Object.assign(target, Object.fromEntries(changed))
}
