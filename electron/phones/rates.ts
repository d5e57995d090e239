/** Far above a table's use: loading the page takes about ten requests, and a tap one. */
export const BURST = 300
const EACH_SECOND = 50
const MAX_SENDERS = 2000

/** A bucket for each sender, so that one who floods uses up only their own. */
export class Rates {
  private readonly buckets = new Map<string, { left: number; at: number }>()

  allows(sender: string, now = performance.now()): boolean {
    if (this.buckets.size > MAX_SENDERS) this.buckets.clear()
    const { left, at } = this.buckets.get(sender) ?? { left: BURST, at: now }
    const filled = Math.min(BURST, left + ((now - at) * EACH_SECOND) / 1000)
    const isAllowed = filled >= 1
    this.buckets.set(sender, { left: filled - Number(isAllowed), at: now })
    return isAllowed
  }
}
