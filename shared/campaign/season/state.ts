import { z } from 'zod'
import { Id, Label, LIMITS, Name } from '../../core/fields'

export const Position = z.int().min(1)
/** An evening's date where it was played, as in 2026-03-10. */
export const Day = z.iso.date()

/** A round, or in a game that is not played in pairs a night. Its matches and fixtures name it. */
export const Round = z.strictObject({
  id: Id,
  number: Position,
  date: Day.nullable(),
  /** Who is in the round. Joining late or dropping out does not change this. */
  playerIds: z.array(Id).max(LIMITS.players),
  /** The player who came and was given no game. */
  byeId: Id.nullable(),
  /** In a story, the scenario that all its tables play. */
  scenarioId: Id.nullable(),
})
export type Round = z.infer<typeof Round>

/** How a fixture was settled without being played. */
export const Settlement = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walkover'), winnerId: Id }),
  z.strictObject({ type: z.literal('called-off') }),
])
export type Settlement = z.infer<typeof Settlement>

/** A planned game as the `plan` command gives it. With no `round`, it takes the one that fits. */
export const PlannedMatch = z.strictObject({
  id: Id,
  title: Label,
  scenarioId: Id.nullable(),
  playerIds: z.array(Id).max(50),
  round: z
    .strictObject({ number: Position, byeId: Id.nullable(), date: Day.exactOptional() })
    .exactOptional(),
})
export type PlannedMatch = z.infer<typeof PlannedMatch>

/** A planned game as it is stored. Whether it has been played is read from the matches. */
export const Fixture = PlannedMatch.omit({ round: true }).extend({
  /** Its place in the order of the plan. */
  number: Position,
  /** Null in a co-operative game, which has no rounds. */
  roundId: Id.nullable(),
  settlement: Settlement.nullable(),
})
export type Fixture = z.infer<typeof Fixture>

/** A bonus or, below zero, a penalty from the organiser. */
export const Adjustment = z.strictObject({
  id: Id,
  playerId: Id,
  points: z.int().min(-999).max(999),
  reason: Name,
  /** How many matches had been started when it was given, which places it on the season's chart. */
  afterMatch: z.int().min(0),
})
export type Adjustment = z.infer<typeof Adjustment>

export const Length = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open') }),
  z.strictObject({ type: z.literal('story') }),
  /** In a game that is not played in pairs, this counts matches. */
  z.strictObject({ type: z.literal('rounds'), rounds: Position.max(999) }),
  z.strictObject({ type: z.literal('nights'), nights: Position.max(999) }),
])
export type Length = z.infer<typeof Length>

export const Ranking = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('total') }),
  z.strictObject({ type: z.literal('average') }),
  z.strictObject({ type: z.literal('best'), count: Position.max(999) }),
])
export type Ranking = z.infer<typeof Ranking>
