import { isTyping } from './is-typing'

/** Keys that only move the focus or scroll, and so may be held. */
const MOVES = /^(Tab|Arrow|Page|Home|End)/

function mayRepeat({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === 'Escape') return false
  if (key === 'Enter') return target instanceof HTMLTextAreaElement
  // Shortcuts with Ctrl or Cmd decide for themselves whether they may repeat.
  if (key === 'Tab' || ctrlKey || metaKey) return true
  // On these controls an arrow changes the value, which may be a saved action.
  if (target instanceof Element && target.matches('select, [type=radio]')) return false
  if (target instanceof Element && target.matches('[type=number]')) return !/Up|Down/.test(key)
  return isTyping(target) || MOVES.test(key)
}

/** What a browser reports for a key that an input method has taken. */
const COMPOSING = 229

function guardKey(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === COMPOSING) return event.stopImmediatePropagation()
  if (!event.repeat || mayRepeat(event)) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

const BUTTONS = 'button, a, [role=button], [role=menuitem], [role=option]'
let lastTapCountsOnce = false

/** The second click is dropped wherever it lands, since the first may have changed the screen. */
function guardClick(event: MouseEvent): void {
  if (event.detail === 2 && lastTapCountsOnce) {
    event.preventDefault()
    return event.stopImmediatePropagation()
  }
  const button = event.target instanceof Element && event.target.closest(BUTTONS)
  lastTapCountsOnce = !!button && !button.closest('[data-repeats]')
}

/**
 * For every control on the page: a held key acts once, a key that an input method has taken does
 * nothing else, and a double tap counts once. Where each tap is meant, as on a stepper or a dice
 * pad, put `data-repeats` on the button or around it.
 */
export function ignoreRepeatedInput(): void {
  window.addEventListener('keydown', guardKey, true)
  window.addEventListener('click', guardClick, true)
}
