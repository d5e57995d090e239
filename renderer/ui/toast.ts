import { shallowRef } from 'vue'

export interface Toast {
  text: string
  title?: string
  /** A `good` one goes by itself; the others wait to be read. */
  tone: 'good' | 'warn' | 'bad'
  /** It is about the tap just made, so it does not follow the user into another dialog. */
  isRefusal?: true
  action?: { label: string; run(): unknown }
}

const GOOD_NEWS_MS = 4000

/** The one message on show. */
export const toast = shallowRef<Toast | null>(null)

export function showToast(message: Toast): void {
  toast.value = message
  if (message.tone !== 'good') return
  setTimeout(() => toast.value === message && (toast.value = null), GOOD_NEWS_MS)
}
