import { z } from 'zod'
import type { SeatView } from '../campaign/phone/seat-view'
import { Seen } from '../campaign/phone/unseen'
import type { TableView } from '../campaign/reports/table-view'
import { Id, tagged } from '../core/fields'
import type { Redraws } from '../core/portrait'
import type { Handout } from '../core/showing'

// What a phone may say to the laptop, and hear from it. It has nothing in common with `ipc.ts`.

/** `player` is a number from the `door` view's list of players, or null to watch. */
export const Join = z.strictObject({ player: z.int().nullable() })
export type Join = z.infer<typeof Join>

const TapAction = z.discriminatedUnion('type', [
  tagged('do', { command: z.unknown(), seen: Seen }),
  tagged('undo', { matchId: Id.nullable(), seq: z.int() }),
])
export type TapAction = z.infer<typeof TapAction>

export const Tap = z.strictObject({
  /** The tap's id, by which it counts once however often it is sent. */
  id: z.string().regex(/^[\w-]{8,40}$/),
  action: TapAction,
  /** The tap was cancelled, or has waited too long, and now only asks whether it was saved. */
  isWithdrawn: z.boolean(),
})
export type Tap = z.infer<typeof Tap>

export type TapReply = { ok: true; seq: number; text: string } | { ok: false; message: string }

/** What a phone shows. It is sent whole each time that it changes. */
export type PhoneView = { title: string } & (
  | { type: 'door'; players: { number: number; name: string }[] }
  | { type: 'waiting'; name: string | null; code: number }
  | { type: 'watching'; table: TableView | null }
  | {
      type: 'seated'
      game: string
      id: string
      name: string
      photo?: string
      redraws?: Redraws
      seq: number
      seat: SeatView
      handout: Handout | null
    }
)
