import type { TableMoment } from '@shared/core/table-moment'

const MOMENT_MS = 5000
/** A result or an ending has more to read, and nobody is waiting to play on. */
const CLOSING_MS = 12_000

/** The moment that the table display shows, and those of the same action that wait behind it. */
export class MomentQueue {
  private moments: TableMoment[] = []
  /** The number of the action that brought them about. */
  private seq = 0
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly onTimeUp: () => void) {}

  /** The key differs for each moment, so that a display draws each afresh. */
  get shown(): { key: string; moment: TableMoment } | undefined {
    const [moment] = this.moments
    return moment && { key: `${this.seq}/${this.moments.length}`, moment }
  }

  /** An action's moments replace those before. With none, it ends only a lasting one. */
  follow(seq: number, moments: TableMoment[]): void {
    if (moments.length) {
      this.seq = seq
      this.show(moments.toSorted((a, b) => Number(a.isLasting ?? 0) - Number(b.isLasting ?? 0)))
    } else this.moments = this.moments.filter(({ isLasting }) => !isLasting)
  }

  /** Ends the moments of an action that was undone. */
  withdraw(seq: number | null): void {
    if (seq === this.seq) this.clear()
  }

  clear(): void {
    this.show([])
  }

  private show(moments: TableMoment[]): void {
    clearTimeout(this.timer)
    this.moments = moments
    const [first] = moments
    if (!first || first.isLasting) return
    const next = () => {
      this.show(this.moments.slice(1))
      this.onTimeUp()
    }
    this.timer = setTimeout(
      next,
      ['result', 'end'].includes(first.type) ? CLOSING_MS : MOMENT_MS,
    ).unref()
  }
}
