import { promiseTimeout, until, useLocalStorage, useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Seen } from '@shared/campaign/phone/unseen'
import { isEqual } from '@shared/core/is-equal'
import type { TapAction, Tap } from '@shared/protocol/phone'
import { post, RETRY_AFTER_MS, type Link } from './use-link'

const WITHDRAW_AFTER_MS = 60_000
const VIEW_WITHIN_MS = 3000
/** A tap that takes longer than this locks the screen, so that no more are made on an old view. */
const SLOW_AFTER_MS = 400
const NO_ANSWER = 'The laptop stopped before it answered. Check there whether this counted.'
const GOOD_NEWS_FOR_MS = 30_000

export interface TapNews {
  state: 'sending' | 'cancelling' | 'saved' | 'undone' | 'refused'
  text: string
  /** The line that the tap made. */
  seq?: number
}

interface Unanswered extends Tap {
  label: string
  at: number
}

/**
 * Makes a random id. `crypto.randomUUID` exists only on secure pages, and this one is plain HTTP.
 */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) =>
    part.toString(36).padStart(7, '0'),
  ).join('')

/** Sends taps in order, each until the laptop answers. They outlast a reload of the page. */
export function useTaps({ view, isLive, farewell, connect }: Link) {
  const outbox = useLocalStorage<Unanswered[]>('outbox', [], {
    flush: 'sync',
    listenToStorageChanges: false,
  })
  const seated = computed(() => (view.value?.type === 'seated' ? view.value : null))
  const isBusy = computed(() => outbox.value.length > 0)
  const isSlow = shallowRef(false)
  const slowTimer = useTimeoutFn(() => (isSlow.value = true), SLOW_AFTER_MS, { immediate: false })
  const outcome = shallowRef<TapNews | null>(null)
  const dismiss = () => (outcome.value = null)
  const fading = useTimeoutFn(dismiss, GOOD_NEWS_FOR_MS, { immediate: false })
  let lastDelivery = Promise.resolve(true)

  /** A refusal stays until it is dismissed or the next tap, so that nobody thinks it was saved. */
  function report(news: TapNews): void {
    outcome.value = news
    if (news.state === 'refused') fading.stop()
    else fading.start()
  }

  async function answerTo(tap: Unanswered) {
    for (;;) {
      tap.isWithdrawn ||= Date.now() - tap.at > WITHDRAW_AFTER_MS
      const { id, action, isWithdrawn } = tap
      const reply = await post('tap', { id, action, isWithdrawn } satisfies Tap)
      if (reply) return reply
      if (farewell.value) return { ok: false, message: NO_ANSWER } as const
      await promiseTimeout(RETRY_AFTER_MS)
    }
  }

  async function viewShows(seq: number): Promise<void> {
    const isShown = () => !seated.value || seated.value.seq >= seq
    await until(isShown).toBe(true, { timeout: VIEW_WITHIN_MS })
    if (!isShown()) connect()
  }

  function cancel(): void {
    for (const tap of outbox.value) tap.isWithdrawn = true
  }

  async function deliverFirst(): Promise<boolean> {
    const [tap] = outbox.value
    if (!tap) return false
    const reply = await answerTo(tap)
    if (reply.ok) {
      await viewShows(reply.seq)
      const { seq, text } = reply
      report({ state: tap.action.type === 'undo' ? 'undone' : 'saved', text, seq })
    } else {
      const labels = outbox.value.map(({ label }) => label).join(', then ')
      report({ state: 'refused', text: `${labels}. ${reply.message}` })
    }
    // If this tap is refused, the later ones are dropped too, since they were made on top of it.
    outbox.value = reply.ok ? outbox.value.slice(1) : []
    return reply.ok
  }

  const deliverNext = () => (lastDelivery = lastDelivery.then(deliverFirst))

  async function enqueue(label: string, action: TapAction): Promise<boolean> {
    if (!isLive.value && !isBusy.value) {
      report({ state: 'refused', text: `${label}. This phone was not connected.` })
      return false
    }
    const tap = { id: newId(), action, isWithdrawn: false, label, at: Date.now() }
    outbox.value = [...outbox.value, tap]
    return deliverNext()
  }

  /** True once the command is saved and the view shows it. A double tap counts once. */
  async function send(label: string, command: unknown): Promise<boolean> {
    const isRepeat = outbox.value.some(
      ({ action }) => action.type === 'do' && isEqual(action.command, command),
    )
    if (!seated.value || isRepeat) return false
    const { seq, seat } = seated.value
    const step = seat.type === 'match' ? seat.step : null
    const seen: Seen = { seq, step, follows: outbox.value.map(({ id }) => id) }
    return enqueue(label, { type: 'do', command, seen })
  }

  function undo(): void {
    const seat = seated.value?.seat
    if (!seat?.undo || isBusy.value) return
    const matchId = seat.type === 'match' ? seat.id : null
    void enqueue(`Undo: ${seat.undo.text}`, { type: 'undo', matchId, seq: seat.undo.seq })
  }

  const news = computed((): TapNews | null => {
    const [first] = outbox.value
    if (!first) return outcome.value
    const text = outbox.value.map(({ label }) => label).join(', then ')
    return { state: first.isWithdrawn ? 'cancelling' : 'sending', text }
  })

  watch(
    isBusy,
    () => {
      isSlow.value = false
      if (isBusy.value) slowTimer.start()
      else slowTimer.stop()
    },
    { immediate: true, flush: 'sync' },
  )

  // The laptop can undo and redo a phone's tap, and the phone must not go on saying otherwise.
  watch(
    () => seated.value?.seat.latest,
    (now, before) => {
      const isKnown = now?.seq === before?.seq
      if (!now || !isKnown || now.isUndone === before?.isUndone) return
      report({ state: now.isUndone ? 'undone' : 'saved', text: now.text, seq: now.seq })
    },
  )

  outbox.value.forEach(deliverNext)
  return { news, isBusy, isSlow, send, undo, cancel, dismiss }
}

export type Taps = ReturnType<typeof useTaps>
