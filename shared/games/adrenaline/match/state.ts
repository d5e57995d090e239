import { z } from 'zod'
import { count, Id, Notes } from '../../../core/fields'
import { Photo } from '../../../core/photo'
import { Board, Damage, MAX_MARKS, Seat } from '../data/board'
import { Ability, OwnWeapon } from '../data/cards'
import { CharacterId } from '../data/characters'
import { Cube, WeaponId } from '../data/weapons'
import { LEAST_SEATS, MAX_SEATS } from '../info'
import { Figure } from '../roster/state'
import { BoardCommand, HeldId, Track, Tracking, Turn } from './commands'
import { seatsNamed } from './rules/named-ids'

export const SKULL_COUNTS = [5, 6, 7, 8]
export const Skulls = z
  .int()
  .min(Math.min(...SKULL_COUNTS))
  .max(Math.max(...SKULL_COUNTS))
export const Ending = z.enum(['frenzy', 'sudden-death'])

export const Fighter = z.strictObject({
  /** Null once a correction has given the seat to someone who is not in the campaign. */
  playerId: Id.nullable(),
  player: Notes,
  character: CharacterId,
  /** Both are null in a match without the DLC characters. */
  ability: Ability.nullable(),
  ownWeapon: OwnWeapon.nullable(),
  /** The player's own photo. */
  photo: Photo.exactOptional(),
  figure: Figure.exactOptional(),
})
export type Fighter = z.infer<typeof Fighter>

const ByColour = z.record(Cube, count(9))
export const Gear = z.strictObject({
  ammo: ByColour,
  powerups: ByColour,
  weapons: z.array(z.strictObject({ id: HeldId, loaded: z.boolean() })).max(9),
  /** The weapons that this player has fired, the latest first. */
  used: z.array(WeaponId).max(WeaponId.options.length),
})
export type Gear = z.infer<typeof Gear>

/** This turn's last shot, which more damage, marks and powerups can still be added to. */
const LastHit = z.strictObject({
  attacker: Seat,
  hits: z
    .array(
      z.strictObject({
        seat: Seat,
        isDamaged: z.boolean(),
        /** The attacker's marks from before this shot, until its damage converts them. */
        oldMarks: count(MAX_MARKS),
        newMarks: count(MAX_MARKS),
      }),
    )
    .max(MAX_SEATS),
  /** It was fired by a weapon's name, so its marks are all in. */
  isNamed: z.literal(true).exactOptional(),
})
export type LastHit = z.infer<typeof LastHit>

/** The player boards, the killshot track and the turn: all that a late attack rewinds. */
const Boards = z.lazy(() =>
  z.strictObject({
    /** Counted from 0, so that the active seat is the turn modulo the number of players. */
    turn: Turn,
    boards: z.array(Board).max(MAX_SEATS),
    track: Track,
    /** This turn's victims, in the order in which they fell. */
    victims: z.array(Seat).max(MAX_SEATS),
    lastHit: LastHit.nullable(),
    /** The seats whose players have gone home. */
    gone: z.array(Seat).max(MAX_SEATS - 2),
    hasRushedActions: z.boolean(),
    /** This turn's rushes for a weapon effect that no shot has used yet. Absent if there are none. */
    rushesPaid: z.int().min(1).exactOptional(),
    /** A shot has paid for a rush effect this turn, so a rush by hand would pay for it twice. */
    hasRushedShot: z.literal(true).exactOptional(),
    /** The first turn of the final frenzy. */
    frenzyFrom: Turn.nullable(),
    /** Frenzy began with hits untracked, so the players must say which boards have no damage. */
    awaitsFlips: z.boolean(),
    isOver: z.boolean(),
  }),
)
export type Boards = z.infer<typeof Boards>

/** A board as it was when its killshot was scored. Points are derived from these. */
const Killed = z.lazy(() =>
  z.strictObject({
    turn: Turn,
    victim: Seat,
    killer: Seat,
    overkill: z.boolean(),
    damage: Damage,
    deaths: count(99),
    flipped: z.boolean(),
  }),
)
export type Killed = z.infer<typeof Killed>

const ArenaFields = z.lazy(() =>
  z.strictObject({
    fighters: z.array(Fighter).min(LEAST_SEATS).max(MAX_SEATS),
    dlc: z.boolean(),
    skulls: Skulls,
    ending: Ending,
    tracking: Tracking,
    tracksGear: z.boolean(),
    table: Boards,
    killed: z.array(Killed).max(200),
    gear: z.array(Gear).max(MAX_SEATS),
    /** The last turn in which ammo or a weapon was grabbed, for the reminder to refill the map. */
    grabbedIn: Turn.nullable(),
    /** The table just before the last turn ended, and the commands since, for a late attack to replay. */
    lastTurn: z
      .strictObject({
        table: Boards,
        killedBefore: count(200),
        since: z.array(BoardCommand).max(500),
      })
      .nullable(),
  }),
)
export type Arena = z.infer<typeof ArenaFields>

function seatsAgree({ fighters, table, killed, gear, lastTurn }: Arena): boolean {
  const tables = lastTurn ? [table, lastTurn.table] : [table]
  const since = lastTurn?.since ?? []
  const boards = [
    ...tables.flatMap((one) => one.boards),
    ...since.flatMap((command) => (command.type === 'retype' ? command.board : [])),
  ]
  const lists = [
    gear,
    ...tables.map((one) => one.boards),
    ...boards.flatMap((one) => [one.marks, one.tokens]),
  ]
  const seats = [
    ...boards.flatMap((board) => board.damage),
    ...tables.flatMap((one) => [...one.victims, ...one.track.map(({ seat }) => seat)]),
    ...tables.flatMap(({ lastHit }) =>
      lastHit ? [lastHit.attacker, ...lastHit.hits.map(({ seat }) => seat)] : [],
    ),
    ...killed.flatMap((one) => [one.victim, one.killer, ...one.damage]),
    ...since.flatMap(seatsNamed),
  ]
  return (
    lists.every((list) => list.length === fighters.length) &&
    seats.every((seat) => seat < fighters.length)
  )
}

export const Arena = ArenaFields.refine(seatsAgree, 'it names a seat that nobody has')
