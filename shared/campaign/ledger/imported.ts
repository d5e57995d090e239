import { z } from 'zod'
import { Id, LIMITS, Name, Notes, Time } from '../../core/fields'
import { Result } from '../../core/result'
import { Adjustment, Round } from '../season/state'

/** The id of an imported match, bonus or penalty begins with this. */
export const FROM_A_SHEET = 'sheet-'

/** What a sheet of past results adds to a campaign. Its ids may name what is here, or what it adds. */
export const Imported = z.strictObject({
  players: z.array(z.strictObject({ id: Id, name: Name })).max(LIMITS.players),
  droppedOutIds: z.array(Id).max(LIMITS.players),
  rounds: z.array(Round.pick({ id: true, number: true, date: true })).max(LIMITS.rounds),
  matches: z
    .array(
      z.strictObject({
        id: Id,
        title: Notes,
        date: Time,
        result: Result,
        roundId: Id.nullable(),
        planId: Id.nullable(),
      }),
    )
    .max(LIMITS.matches),
  byes: z.array(z.strictObject({ roundId: Id, playerId: Id })).max(LIMITS.rounds),
  /** One with an open fixture's id settles that fixture. */
  walkovers: z
    .array(z.strictObject({ id: Id, roundId: Id, playerIds: z.array(Id).max(50), winnerId: Id }))
    .max(LIMITS.fixtures),
  adjustments: z.array(Adjustment.omit({ afterMatch: true })).max(LIMITS.adjustments),
})
export type Imported = z.infer<typeof Imported>
