import { z } from 'zod'
import type { Facts, Played } from '../../../core/facts'
import { Id } from '../../../core/fields'
import type { Player } from '../../../core/game'
import { Achieved, FighterStatus, Health, Marker, SideStatus, type Fight } from '../match/state'
import type { Roster } from '../roster/state'
import { MAX_CARDS, MiniatureNumber, NumberKey } from '../roster/team'
import type { Rulings } from '../rulings'
import { LootValue, Objectives, Scoring } from '../scenarios/scenario'

export const MAX_MARKERS = 60

const MiniatureRef = z.strictObject({ teamId: Id, number: MiniatureNumber })
export type MiniatureRef = z.infer<typeof MiniatureRef>

/** How one miniature ended the game. `absent` is for one whose card was fielded without it. */
export const MiniatureFacts = z.strictObject({
  end: z.enum([...Health.options, 'absent']),
  /** Who Slew it, as far as that is known. */
  by: z
    .union([z.literal('zombies'), MiniatureRef.extend({ number: MiniatureNumber.exactOptional() })])
    .exactOptional(),
  escaped: z.literal(true).exactOptional(),
  zombieKills: FighterStatus.shape.zombieKills,
})
export type MiniatureFacts = z.infer<typeof MiniatureFacts>

export const TeamFacts = z.strictObject({
  /** The cards that it fielded, or null if nobody said. */
  unitIds: z.array(Id).max(MAX_CARDS).nullable(),
  /** By number. One that is left out was Fully Operative, if it was fit to play. */
  miniatures: z.record(NumberKey, MiniatureFacts),
  ...SideStatus.pick({ extraMarkers: true, zombieKills: true, extraVp: true }).shape,
  objectives: Achieved.exactOptional(),
})
export type TeamFacts = z.infer<typeof TeamFacts>

const MarkerFacts = z.strictObject({
  value: LootValue,
  at: z.union([MiniatureRef, Marker.shape.lies]),
})
export type MarkerFacts = z.infer<typeof MarkerFacts>

export const TableFacts = z.strictObject({
  scoring: Scoring,
  /** Nothing that scores is missing, so the VP can be worked out. */
  isWhole: z.boolean(),
  /** The team that attacked, in a Breakthrough. */
  attackerId: Id.nullable(),
  loot: z.array(MarkerFacts).max(MAX_MARKERS),
  /** A copy of the scenario's own, since a typed-in game keeps no scenario. */
  objectives: Objectives.exactOptional(),
})
export type TableFacts = z.infer<typeof TableFacts>

interface Types {
  state: Fight
  sideFacts: TeamFacts
  tableFacts: TableFacts
}
export type GameFacts = Facts<Types>
export type PlayedFight = Played<Types, { roster: Roster; rulings: Rulings; players: Player[] }>

export const blankTeamFacts = (): TeamFacts => ({
  unitIds: null,
  miniatures: {},
  extraMarkers: 0,
  zombieKills: 0,
  extraVp: 0,
})
