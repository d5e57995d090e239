import { watch } from 'vue'
import type { SeatView } from '@shared/campaign/phone/seat-view'

const BUZZ_MS = 200

function toTheTop(): void {
  if (!document.activeElement?.matches('textarea')) scrollTo(0, 0)
}

/** Browsers refuse to buzz, and complain, until the page has been touched. Safari never buzzes. */
function buzz(): void {
  if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(BUZZ_MS)
}

/** Brings the top of the page into view when the player must act, is hit, or a match begins or ends. */
export function useAttention(seat: () => SeatView): void {
  function signsOf(view: SeatView) {
    if (view.type !== 'match') return { id: null, todo: null, hit: 0, isOwnDoing: false }
    const { id, isYourGo, prompt, news, latest } = view
    const hit = news.find(({ toYou }) => toYou)?.seq ?? 0
    return {
      id,
      todo: isYourGo ? prompt : null,
      hit,
      isOwnDoing: (news[0]?.seq ?? 0) <= (latest?.seq ?? 0),
    }
  }

  watch(
    () => signsOf(seat()),
    (now, before) => {
      const isCalled = (now.todo && now.todo !== before.todo) || now.hit > before.hit
      if (isCalled || now.id !== before.id) toTheTop()
      if (isCalled && !now.isOwnDoing) buzz()
    },
    { flush: 'post' },
  )
}
