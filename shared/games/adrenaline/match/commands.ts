import { z } from 'zod'
import { count, Id, tagged, type OfType } from '../../../core/fields'
import type { PlayContext } from '../../../core/game'
import { BoardFields, Damage, MAX_MARKS, Seat } from '../data/board'
import { Ability, OwnWeapon } from '../data/cards'
import { CharacterId } from '../data/characters'
import { Cube, WeaponId } from '../data/weapons'
import { MAX_SEATS } from '../info'
import type { Rulings } from '../rulings'

export const Turn = count(99_999)
export const Tracking = z.enum(['hits', 'killshots'])
export type Tracking = z.infer<typeof Tracking>
export const Track = z.array(z.strictObject({ seat: Seat, tokens: z.literal([1, 2]) })).max(60)
export type Track = z.infer<typeof Track>
export const HeldId = z.union([WeaponId, z.literal('own')])
export type HeldId = z.infer<typeof HeldId>

const Step = z.literal([1, -1])
const Seats = z.array(Seat).max(MAX_SEATS)
const attack = {
  targets: Seats.min(1),
  damage: count(12),
  marks: count(MAX_MARKS),
  /** `same`: this is part of the last shot. `aside`: a Tagback, which leaves that shot open to more. */
  joins: z.enum(['same', 'aside']).exactOptional(),
}

/** By effect, the targets of each of its groups. */
export const Aimed = z.record(Id, z.array(Seats).max(2))
export type Aimed = z.infer<typeof Aimed>

/** The commands that change the boards during a turn. A late attack replays them. */
export const BoardCommand = z.discriminatedUnion('type', [
  tagged('attack', { attacker: Seat, ...attack }),
  tagged('rush', { purpose: z.enum(['actions', 'weapon']) }),
  tagged('token', { owner: Seat, target: Seat, by: Step }),
  tagged('retype', { seat: Seat, board: BoardFields }),
  tagged('retype-track', { track: Track }),
])
export type BoardCommand = z.infer<typeof BoardCommand>

/** The cube, or the powerup in place of one, that pays for a Targeting Scope. */
const Payment = z.strictObject({ from: z.enum(['ammo', 'powerups']), colour: Cube })
export type Payment = z.infer<typeof Payment>

const GearCommand = z.discriminatedUnion('type', [
  tagged('cube', { seat: Seat, colour: Cube, by: Step }),
  tagged('powerup', { seat: Seat, colour: Cube, by: Step }),
  tagged('grab', {
    seat: Seat,
    weapon: WeaponId,
    drop: WeaponId.nullable(),
    powerupsFirst: z.boolean(),
  }),
  tagged('tile', { cubes: z.array(Cube).min(2).max(3), powerup: Cube.nullable() }),
  tagged('fire', { seat: Seat, weapon: HeldId }),
  tagged('reload', { seat: Seat, weapon: HeldId, powerupsFirst: z.boolean() }),
  tagged('retype-weapon', {
    seat: Seat,
    weapon: HeldId,
    to: z.enum(['loaded', 'unloaded', 'gone']),
  }),
])

export const Command = z.lazy(() =>
  z.discriminatedUnion('type', [
    ...BoardCommand.options,
    ...GearCommand.options,
    tagged('shot', { weapon: HeldId, effects: Aimed, powerupsFirst: z.boolean() }),
    tagged('scope', { seat: Seat, powerup: Cube.optional(), payment: Payment.optional() }),
    tagged('tagback', { seat: Seat, powerup: Cube.optional() }),
    tagged('end-turn', { turn: Turn, reload: z.array(HeldId).max(9).optional() }),
    tagged('track-gear', { isTracked: z.boolean() }),
    tagged('correct-fighter', {
      seat: Seat,
      character: CharacterId,
      ability: Ability.nullable(),
      ownWeapon: OwnWeapon.nullable(),
    }),
    tagged('correct-kill', { kill: count(200), damage: Damage.min(1), overkill: z.boolean() }),
    tagged('go-home', { seat: Seat, isGone: z.boolean() }),
    tagged('late-attack', attack),
    tagged('set-turn', { seat: Seat }),
    tagged('set-tracking', { tracking: Tracking }),
    tagged('killshot', {
      turn: Turn,
      victim: Seat,
      damage: Damage.min(1),
      overkill: z.boolean(),
      endsTurn: z.boolean(),
    }),
    tagged('flip', { seats: Seats }),
    tagged('end-frenzy', {}),
  ]),
)
export type Command = z.infer<typeof Command>
export type CommandOf<Type extends Command['type']> = OfType<Command, Type>

export type Context = PlayContext<{ rulings: Rulings }>
