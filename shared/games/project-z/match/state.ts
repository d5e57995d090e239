import { z } from 'zod'
import { count, Id, Label } from '../../../core/fields'
import { Card, SurvivalCard } from '../data/card'
import { Faction } from '../data/factions'
import { Faces } from '../data/traits'
import { Miniature, MAX_CARDS, MAX_WEAPONS, OwnWeapons } from '../roster/team'
import { LootValue, MAX, ObjectiveId, Scenario } from '../scenarios/scenario'

export const Phase = z.enum(['initiative', 'movement', 'shooting', 'melee', 'upkeep', 'count-up'])
export type Phase = z.infer<typeof Phase>

export const PHASE_NAMES: Record<Phase, string> = {
  initiative: 'Initiative',
  movement: 'Movement',
  shooting: 'Shooting',
  melee: 'Melee',
  upkeep: 'Upkeep',
  'count-up': 'Count-up',
}

export const Health = z.enum(['operative', 'shocked', 'slain'])
export type Health = z.infer<typeof Health>

export const HEALTH_NAMES: Record<Health, string> = {
  operative: 'Fully Operative',
  shocked: 'Shocked',
  slain: 'Slain',
}

/** Sides, fighters and markers keep their places for the whole game, so an index is an id. */
export const SideId = count(MAX.sides - 1)
export const FighterId = count(1600)
export const Turn = z.int().min(1).max(MAX.turns)
export const Killer = z.union([SideId, z.literal('zombies')]).nullable()
export type Killer = z.infer<typeof Killer>

/** All that is tracked of a miniature, and can be corrected by hand. */
export const FighterStatus = z.strictObject({
  health: Health,
  wounds: count(99),
  slainBy: Killer,
  /** The miniature that Slew it, where one is credited. Read it through `killerOf`. */
  killer: FighterId.nullable().exactOptional(),
  /** Plain zombies that it has Slain. */
  zombieKills: count(999).exactOptional(),
  /** Through the exit, or in the safe zone. */
  escaped: z.boolean(),
  /** Reload counters by weapon. */
  reload: z.record(Id, count(99)).refine((all) => Object.keys(all).length <= 20, 'it is too long'),
  /** A weapon's id for each use of a Single Shot weapon. */
  spent: z.array(Id).max(MAX_WEAPONS * 10),
  moved: z.boolean(),
  /** What it did with this turn's Shooting sub-phase. */
  acted: z.enum(['shot', 'ran']).nullable(),
  /** Melee attacks made this turn. */
  strikes: count(99),
})

/** A miniature in a game. */
export const Fighter = z.strictObject({
  ...Miniature.omit({
    stuff: true,
    condition: true,
    experience: true,
    replaces: true,
    playedAs: true,
  }).shape,
  ...FighterStatus.shape,
  side: SideId,
  card: count(MAX_CARDS),
})
export type Fighter = z.infer<typeof Fighter>

export const SideStatus = z.strictObject({
  grit: count(999),
  desperationUsed: z.boolean(),
  hopeLost: z.boolean(),
  /** Numbers gave it an extra Combat card for this turn. */
  extraCard: z.boolean(),
  zombieKills: count(999),
  /** A Zombie Team's plain zombies on the table. */
  horde: count(999),
  /** Markers from Survival cards such as Vending Machine, and any other VP that cards gave. */
  extraMarkers: count(20),
  extraVp: z.int().min(-99).max(99),
})

export const Achieved = z.array(ObjectiveId).max(MAX.objectives)

export const CardState = z.enum(['held', 'played', 'cancelled'])

export const Side = z.lazy(() =>
  z.strictObject({
    ...SideStatus.shape,
    teamId: Id,
    name: z.string().max(300),
    playerId: Id.nullable(),
    player: z.string().max(300),
    faction: Faction,
    zone: SideId,
    cards: z.array(Card).max(MAX_CARDS),
    /** The id that each of `cards` has in the team's roster. */
    unitIds: z.array(Id).max(MAX_CARDS).exactOptional(),
    weapons: OwnWeapons,
    pool: count(999),
    /** How much of the Grit in `pool` is Hold Out's bonus for the underdog. */
    underdog: count(99).exactOptional(),
    /** The scenario's objectives that it has achieved. */
    objectives: Achieved.exactOptional(),
    /** The last turn in which it took Grit in place of cards. */
    tookGrit: Turn.exactOptional(),
    survival: z
      .array(z.strictObject({ card: SurvivalCard, bearer: Label, state: CardState }))
      .max(200),
  }),
)
export type Side = z.infer<typeof Side>

export const Marker = z.strictObject({
  value: LootValue,
  holder: FighterId.nullable(),
  /** Where it lies while nobody holds it. A `removed` marker is out of the game. */
  lies: z.enum(['placed', 'dropped', 'removed']),
  /** Who dropped it through a correction, and gets it back if that is reversed. */
  takenFrom: FighterId.exactOptional(),
})
export type Marker = z.infer<typeof Marker>

export const Fight = z.lazy(() =>
  z
    .strictObject({
      scenario: Scenario,
      faces: Faces,
      sides: z.array(Side).min(1).max(MAX.sides),
      fighters: z.array(Fighter).max(1600),
      loot: z.array(Marker).max(60),
      turn: Turn,
      phase: Phase,
      /** Who has the initiative this turn, if that was noted. */
      active: SideId.nullable(),
      /** The game was started by overruling one of Hold Out's objections. */
      isOverruled: z.literal(true).exactOptional(),
    })
    .refine(
      ({ scenario, sides, fighters, loot, turn, active }) =>
        turn <= scenario.schedule.length &&
        (active ?? 0) < sides.length &&
        fighters.every(({ side, card }) => sides[side]?.cards[card]) &&
        fighters.every(({ slainBy }) => typeof slainBy !== 'number' || slainBy < sides.length) &&
        fighters.every(({ killer }) => (killer ?? 0) < fighters.length) &&
        loot.every(({ holder }) => holder === null || holder < fighters.length),
      'it names a turn, side, card or miniature that the game does not have',
    ),
)
export type Fight = z.infer<typeof Fight>
