import { nextTick, ref, watch } from 'vue'

/** How many actions have been sent to main and not yet answered. */
export const pending = ref(0)

/** Calls back once nothing is pending and the screen shows the answers. Gives a way to cancel. */
export function whenSettled(callback: () => void): () => void {
  let isCancelled = false
  const check = () => {
    if (isCancelled) return
    if (pending.value) watch(pending, () => void nextTick(check), { once: true })
    else callback()
  }
  void nextTick(check)
  return () => void (isCancelled = true)
}
