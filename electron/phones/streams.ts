import { setTimeout as sleep } from 'node:timers/promises'
import type { SSEStreamingApi } from 'hono/streaming'
import { HEARTBEAT_MS } from '@shared/protocol/heartbeat'
import type { PhoneView } from '@shared/protocol/phone'
import type { Seat } from './seats'

/** The laptop draws its own screen first, and a burst of taps is sent as one view. */
const SETTLE_MS = 50
/** Long enough for a last message to leave, and not so long that a slow phone holds the link open. */
const FAREWELL_MS = 200
export const MAX_STRANGERS = 60
const MAX_FOR_A_SEAT = 4

interface Stream {
  seatId: string | null
  out: SSEStreamingApi
  wake(): void
}

interface Source {
  seatOf(id: string | null): Seat | undefined
  viewOf(seat: Seat | undefined): PhoneView
  onPresence(): void
}

/** Keeps each connected phone on the latest view. A slow one skips views, and holds up nobody. */
export class Streams {
  private readonly open = new Set<Stream>()
  /** Phones that see the same share one view, until the next change. */
  private readonly made = new Map<string, string>()
  private settling?: NodeJS.Timeout
  private isClosed = false

  constructor(private readonly source: Source) {}

  private of(seatId: string | null): Stream[] {
    return [...this.open].filter((stream) => stream.seatId === seatId)
  }

  isConnected(seatId: string): boolean {
    return this.of(seatId).length > 0
  }

  changed(): void {
    this.made.clear()
    this.settling ??= setTimeout(() => {
      this.settling = undefined
      for (const stream of this.open) stream.wake()
    }, SETTLE_MS)
  }

  async serve(seatId: string | null, out: SSEStreamingApi): Promise<void> {
    // A locked phone leaves its stream behind, so the oldest makes way.
    const most = seatId ? MAX_FOR_A_SEAT : MAX_STRANGERS
    for (const old of this.of(seatId).slice(0, 1 - most)) old.out.abort()
    const stream: Stream = { seatId, out, wake() {} }
    out.onAbort(() => {
      this.open.delete(stream)
      stream.wake()
      this.source.onPresence()
    })
    this.open.add(stream)
    this.source.onPresence()
    try {
      await this.follow(stream)
    } finally {
      out.abort()
    }
  }

  private async follow(stream: Stream): Promise<void> {
    let sent = ''
    while (!stream.out.aborted) {
      // It is set before the write, so that a change during a slow write is not slept through.
      const woken = new Promise<void>((wake) => (stream.wake = wake))
      const heartbeat = setTimeout(stream.wake, HEARTBEAT_MS).unref()
      const data = this.isClosed ? sent : this.textFor(stream.seatId)
      await stream.out.writeSSE(data === sent ? { event: 'beat', data: '.' } : { data })
      sent = data
      await woken
      clearTimeout(heartbeat)
    }
  }

  private textFor(seatId: string | null): string {
    const seat = this.source.seatOf(seatId)
    const key = seat?.isAdmitted ? JSON.stringify(seat.playerId) : (seat?.id ?? 'door')
    const text = this.made.get(key) ?? JSON.stringify(this.source.viewOf(seat))
    this.made.set(key, text)
    return text
  }

  /** `farewell` is the last thing that each phone is sent. */
  async close(farewell?: string): Promise<void> {
    this.isClosed = true
    clearTimeout(this.settling)
    if (farewell) {
      for (const { out } of this.open) void out.writeSSE({ event: 'farewell', data: farewell })
      await sleep(FAREWELL_MS, null, { ref: false })
    }
    for (const { out } of this.open) out.abort()
  }
}
