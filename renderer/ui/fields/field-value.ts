import { computed, nextTick, shallowRef, type Ref, type WritableComputedRef } from 'vue'

/** `v-model`, with its handler as a prop, so that a field can wait for what the handler returns. */
export interface FieldModel<Value> {
  modelValue: Value
  'onUpdate:modelValue'?: (value: Value) => unknown
}

/**
 * What a field shows: the user's choice until its handler has answered, and then the owner's value.
 * So a choice that was refused does not stay on show, and quick taps build on each other. A handler
 * that takes time must return its promise.
 */
export function useFieldValue<Value>(props: FieldModel<Value>): WritableComputedRef<Value> {
  const asked: Ref<{ choice: Value } | null> = shallowRef(null)

  async function ask(value: Value): Promise<void> {
    const question = { choice: value }
    asked.value = question
    try {
      await props['onUpdate:modelValue']?.(value)
    } finally {
      await nextTick()
      if (asked.value === question) asked.value = null
    }
  }

  return computed({
    get: () => (asked.value ? asked.value.choice : props.modelValue),
    set: (value) => void ask(value),
  })
}
