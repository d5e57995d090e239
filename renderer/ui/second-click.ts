/** If the very next click is the second of a double-click, nothing gets it. */
export function swallowSecondClick(): void {
  const swallow = (event: MouseEvent) => {
    if (event.detail !== 2) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  window.addEventListener('click', swallow, { capture: true, once: true })
}
