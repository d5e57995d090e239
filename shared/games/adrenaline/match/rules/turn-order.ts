import type { Arena } from '../state'

/** The turn on which the match ends, once the frenzy has begun. */
export const finalTurn = ({ table, fighters }: Arena): number | null =>
  table.frenzyFrom === null ? null : table.frenzyFrom + fighters.length - 1

/** The frenzy's turns still to be played, this one included. Those who have gone home take none. */
export function frenzyTurnsLeft(state: Arena): number | null {
  const last = finalTurn(state)
  if (last === null) return null
  const { turn, gone } = state.table
  const turns = Array.from({ length: last - turn + 1 }, (_, step) => turn + step)
  return turns.filter((one) => !gone.includes(one % state.fighters.length)).length
}

/** This seat's next turn, counting the current one. If the frenzy ends before that, its previous turn. */
export function turnOfSeat(state: Arena, seat: number): number {
  const { length } = state.fighters
  const { turn } = state.table
  const next = turn + ((seat - (turn % length) + length) % length)
  return next > (finalTurn(state) ?? Infinity) ? next - length : next
}

/** The next turn that is taken: those who have gone home are passed over. */
export function turnAfter({ table, fighters }: Arena): number {
  const steps = fighters.map((_, step) => table.turn + step + 1)
  return steps.find((turn) => !table.gone.includes(turn % fighters.length)) ?? table.turn + 1
}

/** The seating, rotated so that `starter` is first. */
export function turnOrder<T>(seating: readonly T[], starter: T): T[] {
  const first = Math.max(0, seating.indexOf(starter))
  return [...seating.slice(first), ...seating.slice(0, first)]
}
