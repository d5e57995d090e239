import { createInjectionState } from '@vueuse/core'

/** Makes a composable's state once, in a parent, for every component inside it: [provide, use]. */
export function shareWithin<Args extends unknown[], State>(
  create: (...args: Args) => State,
): [(...args: Args) => State, () => State] {
  const [provideState, injectState] = createInjectionState(create)
  function useState(): State {
    const state = injectState()
    if (!state) throw new Error(`No parent provides ${create.name}`)
    return state
  }
  return [provideState, useState]
}
