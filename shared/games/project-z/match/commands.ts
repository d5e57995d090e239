import { z } from 'zod'
import { count, Id, LIMITS, tagged, type OfType } from '../../../core/fields'
import type { PlayContext } from '../../../core/game'
import { SurvivalCard } from '../data/card'
import { Face } from '../data/traits'
import { Weapon } from '../data/weapons'
import { MAX_WEAPONS } from '../roster/team'
import type { Rulings } from '../rulings'
import { LootValue, ObjectiveId } from '../scenarios/scenario'
import {
  CardState,
  FighterId,
  FighterStatus,
  Killer,
  Marker,
  Phase,
  SideId,
  SideStatus,
  Turn,
} from './state'

/** A command that ends a phase names it, so that a double click cannot end the next one too. */
const step = { turn: Turn, phase: Phase }
const fighter = FighterId
const side = SideId
const marker = count(60)

export const Harm = z.enum(['shocked', 'slain'])
export type Harm = z.infer<typeof Harm>

export const MAX_TARGETS = 30

export const MAX_EXTRA_DICE = 20

/** Dice that the players add to a roll or take from it, for cover, an Inaccurate shot or a card. */
const extraDice = z.int().min(-MAX_EXTRA_DICE).max(MAX_EXTRA_DICE).exactOptional()

export const Attack = z.strictObject({
  /** Null for a plain zombie, here and among the targets. */
  attacker: FighterId.nullable(),
  arm: z.string().max(100),
  /** Null if nobody measured. */
  distance: z.number().min(0).max(999).nullable(),
  /** The attacker has just engaged. */
  engaging: z.boolean(),
  extraDice,
  targets: z
    .array(z.strictObject({ fighter: FighterId.nullable(), result: Harm.nullable(), extraDice }))
    .min(1)
    .max(MAX_TARGETS),
})
export type Attack = z.infer<typeof Attack>

const GritUse = z.enum(['re-roll', 'mean', 'other'])

export const Command = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('next', step),
    tagged('skip', { ...step, to: z.enum(['upkeep', 'count-up']) }),
    tagged('initiative', { turn: Turn, side, hits: z.array(count(5)).max(4).nullable() }),
    tagged('harm', { fighter, result: Harm, from: z.enum(['shooting', 'melee']), by: Killer }),
    tagged('recover', { fighter }),
    tagged('move', { fighter, how: z.enum(['move', 'run', 'maverick']) }),
    tagged('escape', { fighter }),
    tagged('pick-up', { fighter, marker }),
    tagged('attack', { ...Attack.shape, rolled: z.array(Face).max(LIMITS.dice).nullable() }),
    tagged('reload', { fighter, weapon: Id, by: z.enum(['roll', 'grit', 'card']) }),
    tagged('spend-grit', { side, use: GritUse }),
    tagged('regain-grit', { side, insteadOfCards: z.boolean() }),
    tagged('all-hope-lost', { side, cards: count(30) }),
    tagged('survival', { side, slot: count(200), state: CardState }),
    tagged('deal-survival', { side, card: SurvivalCard }),
    tagged('objective', { side, objective: ObjectiveId, isAchieved: z.boolean() }),
    tagged('add-marker', { value: LootValue }),
    tagged('value-marker', { marker, value: LootValue }),
    tagged('correct-marker', {
      marker,
      changes: Marker.pick({ holder: true, lies: true }).partial(),
    }),
    tagged('correct-fighter', { fighter, changes: FighterStatus.partial() }),
    tagged('correct-weapons', { fighter, weapons: z.array(Weapon).max(MAX_WEAPONS) }),
    tagged('correct-side', { side, changes: SideStatus.partial() }),
    tagged('correct-turn', { ...step, active: SideId.nullable() }),
  ]),
)
export type Command = z.infer<typeof Command>
export type CommandOf<Type extends Command['type']> = OfType<Command, Type>

export type Context = PlayContext<{ rulings: Rulings }>
