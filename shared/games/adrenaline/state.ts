import { z } from 'zod'
import { count, Id, Notes } from '../../core/fields'
import { at, Board, Damage, MOST_SEATS, Seat } from './board'
import { Ability, OwnWeapon } from './cards'
import { CharacterId, CHARACTERS } from './characters'
import { BoardCommand, HeldId, seatsNamed, Track, Tracking, Turn } from './commands'
import { Cube } from './weapons'

export const LEAST_SEATS = 3
export const Skulls = z.int().min(5).max(8)
export const Ending = z.enum(['frenzy', 'sudden-death'])

export const Fighter = z.strictObject({
  playerId: Id,
  player: Notes,
  character: CharacterId,
  /** Both are null in a match without the DLC characters. */
  ability: Ability.nullable(),
  ownWeapon: OwnWeapon.nullable(),
})
export type Fighter = z.infer<typeof Fighter>

const ByColour = z.record(Cube, count(9))
export const Gear = z.strictObject({
  ammo: ByColour,
  powerups: ByColour,
  weapons: z.array(z.strictObject({ id: HeldId, loaded: z.boolean() })).max(9),
})
export type Gear = z.infer<typeof Gear>

/** What lies on the table, gear apart. */
const Table = z.strictObject({
  /** Counted from 0, so that the active seat is what is left over from whole rounds. */
  turn: Turn,
  boards: z.array(Board).max(MOST_SEATS),
  track: Track,
  /** This turn's victims, in the order in which they fell. */
  victims: z.array(Seat).max(MOST_SEATS),
  hasRushedActions: z.boolean(),
  /** The first turn of the final frenzy. */
  frenzyFrom: Turn.nullable(),
  /** Frenzy began with hits untracked, so the players must say which boards have no damage. */
  awaitsFlips: z.boolean(),
  isOver: z.boolean(),
})
export type Table = z.infer<typeof Table>

/** A board as it was when its killshot was scored. Points are derived from these. */
const Killed = z.strictObject({
  turn: Turn,
  victim: Seat,
  killer: Seat,
  overkill: z.boolean(),
  damage: Damage,
  deaths: count(99),
  flipped: z.boolean(),
})
export type Killed = z.infer<typeof Killed>

const StateFields = z.strictObject({
  fighters: z.array(Fighter).min(LEAST_SEATS).max(MOST_SEATS),
  dlc: z.boolean(),
  skulls: Skulls,
  ending: Ending,
  tracking: Tracking,
  table: Table,
  killed: z.array(Killed).max(200),
  gear: z.array(Gear).max(MOST_SEATS),
  /** The last turn in which something was taken off the board, which must then be refilled. */
  grabbedIn: Turn.nullable(),
  /** The table just before the last turn ended, and all done since, so that it can be amended. */
  lastTurn: z
    .strictObject({ table: Table, killedBefore: count(200), since: z.array(BoardCommand).max(500) })
    .nullable(),
})
export type State = z.infer<typeof StateFields>

function seatsAgree({ fighters, table, killed, gear, lastTurn }: State): boolean {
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
    ...killed.flatMap((one) => [one.victim, one.killer, ...one.damage]),
    ...since.flatMap(seatsNamed),
  ]
  return (
    lists.every((list) => list.length === fighters.length) &&
    seats.every((seat) => seat < fighters.length)
  )
}

export const State = StateFields.refine(seatsAgree, 'it names a seat that nobody has')

export const activeSeat = ({ table, fighters }: State): number => table.turn % fighters.length
export const boardOf = (state: State, seat: number): Board => at(state.table.boards, seat)
export const nameOf = (state: State, seat: number): string =>
  CHARACTERS[at(state.fighters, seat).character].name
export const skullsLeft = (state: State): number =>
  Math.max(0, state.skulls - state.table.track.length)
export const seatsOf = (state: State): number[] => state.fighters.map((_, seat) => seat)
export const turnName = (turn: number): string => `Turn ${turn + 1}`

/** The boards scored as the last turn ended. Their players respawn. */
export const justKilled = (state: State): Killed[] =>
  state.lastTurn ? state.killed.slice(state.lastTurn.killedBefore) : []
