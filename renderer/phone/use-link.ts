import { useEventListener } from '@vueuse/core'
import { ref, shallowRef } from 'vue'
import type { PhotoReply } from '@shared/core/photo'
import { HEARTBEAT_MS } from '@shared/protocol/heartbeat'
import type { PhoneView, TapReply } from '@shared/protocol/phone'

const STALE_AFTER_MS = 2.5 * HEARTBEAT_MS
export const RETRY_AFTER_MS = 700
const REPLY_WITHIN_MS = 8000

/** The laptop's answer, or null if none came. */
export async function post(
  route: 'join' | 'leave' | 'tap',
  body: unknown,
): Promise<TapReply | null> {
  try {
    const response = await fetch(`/api/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REPLY_WITHIN_MS),
    })
    // A tap refused for its rate may be in the file from an earlier sending, so it is sent again.
    return route === 'tap' && response.status === 429 ? null : await response.json()
  } catch {
    return null
  }
}

export async function sendPhoto(jpeg: Blob): Promise<PhotoReply> {
  try {
    const signal = AbortSignal.timeout(REPLY_WITHIN_MS)
    return await (await fetch('/api/photo', { method: 'POST', body: jpeg, signal })).json()
  } catch {
    return { ok: false, message: 'The laptop did not answer. Try again.' }
  }
}

/** The laptop's latest view, and whether it can still be trusted. */
export function useLink() {
  const view = shallowRef<PhoneView | null>(null)
  const isLive = ref(false)
  /** Why the laptop has stopped answering, if it said so. */
  const farewell = ref('')
  let source: EventSource | undefined
  let timer: number | undefined

  function connectAfter(ms: number): void {
    window.clearTimeout(timer)
    timer = window.setTimeout(connect, ms)
  }

  function heard(): void {
    isLive.value = true
    farewell.value = ''
    connectAfter(STALE_AFTER_MS)
  }

  function lose(): void {
    source?.close()
    isLive.value = false
    connectAfter(RETRY_AFTER_MS)
  }

  function connect(): void {
    source?.close()
    isLive.value = false
    window.clearTimeout(timer)
    // A seat has only a few streams, so a hidden tab leaves them to the one in front.
    if (document.hidden) return
    connectAfter(STALE_AFTER_MS)
    source = new EventSource('/api/view')
    source.addEventListener('message', ({ data }) => {
      view.value = JSON.parse(data)
      heard()
    })
    source.addEventListener('beat', heard)
    source.addEventListener('farewell', ({ data }) => {
      farewell.value = data
      view.value = null
      lose()
    })
    source.addEventListener('error', lose)
  }

  useEventListener(document, 'visibilitychange', connect)
  connect()
  return { view, isLive, farewell, connect }
}

export type Link = ReturnType<typeof useLink>
