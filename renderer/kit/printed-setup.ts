import { onScopeDispose } from 'vue'

type Read = () => { setup: unknown; rulings: Record<string, unknown> }
let open: Read | null = null

/** While this wizard is open, the sheets that look ahead print the match that it is setting up. */
export function usePrintedSetup(read: Read): void {
  open = read
  onScopeDispose(() => (open = open === read ? null : open))
}

export const printedSetup = () => open?.()
