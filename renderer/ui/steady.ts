import { computed, type ComputedRef } from 'vue'
import { isEqual } from '@shared/core/is-equal'

/** A computed value that stays the same object while it is equal, so that what shows it is not drawn again. */
export const steady = <Value>(make: () => Value): ComputedRef<Value> =>
  computed((last) => {
    const made = make()
    return isEqual(last, made) ? (last as Value) : made
  })
