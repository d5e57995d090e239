import {
  computed,
  inject,
  onScopeDispose,
  provide,
  shallowRef,
  toValue,
  type MaybeRefOrGetter,
} from 'vue'
import { capitalised } from '@shared/core/words'
import { isTyping } from './is-typing'
import { meaningsOf } from './key-meanings'

export interface KeyBinding {
  /** `KeyboardEvent.key` values, in any case. With none, it is only a command for Ctrl+K. */
  keys: string[]
  /** How the keys are listed, where "1 2 3 4 5 6" would be long: "1–6". */
  shown?: string
  does: string
  /** It is listed but does nothing for now. */
  disabled?: boolean
  /** Gets the binding's key that was pressed. */
  run(key: string): unknown
}

const sources = shallowRef<MaybeRefOrGetter<KeyBinding[]>[]>([])

/** The bindings of all that is on screen, the latest mounted first. */
export const bindings = computed(() => sources.value.flatMap((source) => toValue(source)))

const MUTED = Symbol('keys are muted')

/** Components below the caller bind no keys: a replayed tracker must not act. */
export const muteKeysWithin = (): void => provide(MUTED, true)

/** Binds keys while the calling component is mounted. `?` lists them and Ctrl+K finds them. */
export function useKeys(source: MaybeRefOrGetter<KeyBinding[]>): void {
  if (inject(MUTED, false)) return
  sources.value = [source, ...sources.value]
  onScopeDispose(() => (sources.value = sources.value.filter((other) => other !== source)))
}

/**
 * A control that has the focus only because it was clicked, and so must not take the shortcut keys.
 * It stays so while a dialog is open, because closing the dialog gives it the focus back.
 */
export const clicked = shallowRef<Element | null>(null)

function noteFocus({ type, target }: Event): void {
  if (target instanceof Element && target.closest('dialog')) return
  if (type === 'pointerup') clicked.value = document.activeElement
  else if (target !== clicked.value) clicked.value = null
}
window.addEventListener('pointerup', noteFocus, true)
window.addEventListener('focusin', noteFocus, true)

/** Whether the focused control has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false
  if (target.closest('dialog, [role=menu]')) return true
  if (isTyping(target) || target instanceof HTMLSelectElement) return key !== 'Escape'
  if (key === 'Enter' || key === ' ') {
    return target !== clicked.value && target.matches('button, a, input, summary')
  }
  return key.startsWith('Arrow') && target instanceof HTMLInputElement
}

export function pressKey(event: KeyboardEvent): void {
  const isChord = event.ctrlKey || event.metaKey || event.altKey
  if (isChord || event.defaultPrevented || isTaken(event)) return
  if (document.querySelector('dialog[open]')) return
  for (const meaning of meaningsOf(event)) {
    for (const binding of bindings.value) {
      const key = binding.keys.find((one) => one.toLowerCase() === meaning)
      if (key === undefined || binding.disabled) continue
      event.preventDefault()
      return void binding.run(key)
    }
  }
}

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

export const keyName = ({ keys, shown }: KeyBinding): string =>
  shown ?? keys.map((key) => KEY_NAMES[key] ?? capitalised(key)).join(' ')
