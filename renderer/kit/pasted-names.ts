import { namesIn } from '@shared/campaign/season/names'

/** Takes over the pasting of a list, which a one-line field would run together. Null for one name. */
export function pastedNames(event: ClipboardEvent): string[] | null {
  const names = namesIn(event.clipboardData?.getData('text/plain') ?? '')
  if (names.length < 2) return null
  event.preventDefault()
  return names
}
