import { useEventListener } from '@vueuse/core'
import {
  computed,
  inject,
  nextTick,
  onBeforeUnmount,
  ref,
  watch,
  type InjectionKey,
  type Ref,
} from 'vue'
import type { FieldModel } from './field-value'

/** Text that its owner does not have yet, and the owner's text that it was typed over. */
export type Typed = { text: string; over: string } | null

interface KeptText {
  value: Ref<Typed>
  reset(): void
}

/** The app provides this, so that typing outlasts a kill. */
export const KEEP_TYPED: InjectionKey<(name: string) => KeptText> = Symbol('keep typed text')

function unkept(): KeptText {
  const value = ref<Typed>(null)
  return { value, reset: () => (value.value = null) }
}

/**
 * The text of a field that reports only on Enter or on leaving. It is kept under `name` until the
 * handler has taken it. A handler that answers `false` has not, and is asked again at the next
 * chance.
 */
export function useTypedText(props: FieldModel<string> & { required?: boolean }, name: string) {
  const { value: kept, reset } = inject(KEEP_TYPED, unkept)(name)
  /** The text is left from an earlier visit, or its handler did not take it. */
  const isLeftOver = ref(kept.value !== null)
  let sending: string | null = null

  function drop() {
    reset()
    isLeftOver.value = false
  }

  function type(text: string) {
    if (text === props.modelValue && sending === null) drop()
    else kept.value = { text, over: props.modelValue }
  }

  async function report() {
    const text = kept.value?.text
    if (text === undefined || text === sending) return
    if (props.required && !text.trim()) return drop()
    sending = text
    try {
      isLeftOver.value = (await props['onUpdate:modelValue']?.(text)) === false
      await nextTick()
    } finally {
      if (sending === text) sending = null
    }
    if (!isLeftOver.value && kept.value?.text === text) drop()
  }

  // Text from an earlier visit is stale if the owner's has changed since.
  if (kept.value && kept.value.over !== props.modelValue) drop()
  watch(
    () => props.modelValue,
    (saved) => {
      if (!kept.value) return
      if (saved.trim() === kept.value.text.trim()) drop()
      else kept.value.over = saved
    },
  )
  // Leaving by key or menu, or quitting, takes the field away without a blur.
  onBeforeUnmount(report)
  useEventListener('beforeunload', report)

  return {
    shown: computed(() => kept.value?.text ?? props.modelValue),
    isUnsaved: computed(() => !!kept.value && isLeftOver.value),
    type,
    report,
    drop,
  }
}
