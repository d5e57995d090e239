/** Whether this is a field that takes typed text or digits. */
export function isTyping(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) {
    return !['checkbox', 'radio', 'range', 'button', 'file'].includes(target.type)
  }
  return target instanceof HTMLTextAreaElement
}
