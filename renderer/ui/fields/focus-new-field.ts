const FIELDS = 'input:not([type=radio], [type=checkbox], [type=file]), select, textarea'

/** Focuses the first field that appears before the user's next tap or key: the row being added. */
export function focusNewField(): void {
  const known = new Set(document.querySelectorAll(FIELDS))
  const waiting = new AbortController()
  const observer = new MutationObserver(() => {
    const field = [...document.querySelectorAll<HTMLElement>(FIELDS)].find((one) => !known.has(one))
    if (!field) return
    stop()
    field.focus()
    // A name that was filled in is there to be typed over.
    if (field instanceof HTMLInputElement) field.select()
  })
  function stop() {
    observer.disconnect()
    waiting.abort()
  }
  observer.observe(document.body, { childList: true, subtree: true })
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, stop, { capture: true, signal: waiting.signal })
  }
}
