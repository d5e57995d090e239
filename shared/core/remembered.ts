/**
 * Memoises the last value made for each `key`, while its `inputs` are the very same objects. State
 * is never changed in place, so the value is right for that long. Callers must not change it.
 */
export function remembered<Made>() {
  const kept = new WeakMap<object, { inputs: unknown[]; made: Made }>()
  return (key: object, inputs: unknown[], make: () => Made): Made => {
    const last = kept.get(key)
    const isSame =
      last?.inputs.length === inputs.length && inputs.every((one, at) => one === last.inputs[at])
    if (isSame) return last.made
    const made = make()
    kept.set(key, { inputs, made })
    return made
  }
}
