import type { Board } from '../data/board'
import { printedName } from '../data/cards'
import { CHARACTERS } from '../data/characters'
import { ownEffects, type Effect } from '../data/effect'
import { EFFECTS } from '../data/effects'
import { Cube, WEAPONS } from '../data/weapons'
import type { HeldId, Tracking } from './commands'
import type { Arena, Fighter, Gear, Killed } from './state'

/** Seats are checked when a state or command comes in, so a missing one is a bug. */
export function ofSeat<T>(bySeats: readonly T[], seat: number): T {
  const found = bySeats[seat]
  if (found === undefined) throw new Error(`There is no seat ${seat}`)
  return found
}

export const activeSeat = ({ table, fighters }: Arena): number => table.turn % fighters.length
export const boardOf = (state: Arena, seat: number): Board => ofSeat(state.table.boards, seat)
export const gearOf = (state: Arena, seat: number): Gear => ofSeat(state.gear, seat)
export const nameOf = (state: Arena, seat: number): string =>
  CHARACTERS[ofSeat(state.fighters, seat).character].name
/** "Violet (Ann)" */
export const fullNameOf = (state: Arena, seat: number): string =>
  `${nameOf(state, seat)} (${ofSeat(state.fighters, seat).player})`
/** The player's photo, or else their figure's. */
export const faceOf = ({ photo, figure }: Fighter): string | undefined => photo ?? figure?.photo
export const isGone = (state: Arena, seat: number): boolean => state.table.gone.includes(seat)
export const skullsLeft = (state: Arena): number =>
  Math.max(0, state.skulls - state.table.track.length)
export const seatsOf = (state: Arena): number[] => state.fighters.map((_, seat) => seat)
export const turnName = (turn: number): string => `Turn ${turn + 1}`

/** The boards scored as the last turn ended. Their players respawn. */
export const justKilled = (state: Arena): Killed[] =>
  state.lastTurn ? state.killed.slice(state.lastTurn.killedBefore) : []

export const killsBy = ({ killed }: Arena, seat: number): number =>
  killed.filter(({ killer }) => killer === seat).length
export const deathsOf = ({ killed }: Arena, seat: number): number =>
  killed.filter(({ victim }) => victim === seat).length

/** Whose turn has just ended, while it can still be added to. */
export const lastSeat = ({ lastTurn, fighters }: Arena): number | null =>
  lastTurn ? lastTurn.table.turn % fighters.length : null

export const opponentsOf = (state: Arena, seat: number): number[] =>
  seatsOf(state).filter((other) => other !== seat)

/** What the app is waiting for: a turn's hits, the next killshot, the frenzy's flips, or the finish. */
export function phaseOf({ table, tracking }: Arena): Tracking | 'flips' | 'final' {
  if (table.isOver) return 'final'
  return table.awaitsFlips ? 'flips' : tracking
}

/** The app knows whose turn it is only while every hit is tracked. */
export const hasTheTurn = (state: Arena, seat: number): boolean =>
  phaseOf(state) === 'hits' && activeSeat(state) === seat

export function weaponOf(state: Arena, seat: number, id: HeldId): { name: string; reload: Cube[] } {
  if (id !== 'own') return WEAPONS[id]
  const card = ofSeat(state.fighters, seat).ownWeapon
  return { name: (card && printedName(card)) ?? 'Own weapon', reload: card?.reload ?? [] }
}

export function effectsOf(state: Arena, seat: number, id: HeldId): Effect[] {
  return id === 'own'
    ? ownEffects(ofSeat(state.fighters, seat).ownWeapon?.effects ?? [])
    : EFFECTS[id]
}

export const powerupCount = ({ powerups }: Gear): number =>
  powerups.red + powerups.blue + powerups.yellow

/** A stock as a row of cubes. */
export const cubesIn = (stock: Gear['ammo']): Cube[] =>
  Cube.options.flatMap((colour) => Array<Cube>(stock[colour]).fill(colour))
