import { isEqual } from '../../../../../core/is-equal'
import { capacityOf, isKilled, KILLSHOT_SPACE, MAX_MARKS, type Board } from '../../../data/board'
import type { BoardCommand, Track } from '../../commands'
import { boardOf, justKilled, ofSeat, skullsLeft } from '../../lookups'
import type { Arena } from '../../state'

// A correction stores a whole board or track, though the user changed only part of it. When a late
// attack is put in before it, only that part must be applied again, or it would wipe out the attack.

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))

/** How many items two lists have in common at their starts. */
function sameStart<T>(one: T[], other: T[]): number {
  const index = one.findIndex((item, place) => !isEqual(item, other[place]))
  return index < 0 ? one.length : index
}

/** Finds the run of items in which `corrected` differs from `old`, and makes that change to `now`. */
function withStretch<T>(now: T[], old: T[], corrected: T[]): T[] {
  const start = sameStart(old, corrected)
  const end = sameStart(old.slice(start).reverse(), corrected.slice(start).reverse())
  const stretch = corrected.slice(start, corrected.length - end)
  return [...now.slice(0, start), ...stretch, ...now.slice(old.length - end)]
}

function withDamage(now: number[], old: number[], corrected: number[]): number[] {
  if (sameStart(old, now) === old.length) return withStretch(now, old, corrected)
  // The tokens have changed places, so only how many each player gained or lost can be kept.
  const gained = [...corrected]
  const damage = [...now]
  for (const token of old) {
    if (gained.includes(token)) gained.splice(gained.indexOf(token), 1)
    else if (damage.includes(token)) damage.splice(damage.lastIndexOf(token), 1)
  }
  return [...damage, ...gained]
}

function withChanges(now: Board, old: Board, corrected: Board): Board {
  const moved = (read: (board: Board) => number, least: number, most: number) =>
    clamp(read(now) + read(corrected) - read(old), least, most)
  const bySeat = (part: 'marks' | 'tokens', most: number) =>
    now[part].map((_, seat) => moved((board) => ofSeat(board[part], seat), 0, most))
  const killshotAt = moved((board) => board.killshotAt, 1, KILLSHOT_SPACE)
  return {
    damage: withDamage(now.damage, old.damage, corrected.damage).slice(
      0,
      capacityOf({ killshotAt }),
    ),
    marks: bySeat('marks', MAX_MARKS),
    tokens: bySeat('tokens', 9),
    killshotAt,
    deaths: moved((board) => board.deaths, 0, 99),
    flipped: corrected.flipped === old.flipped ? now.flipped : corrected.flipped,
    adjustment: moved((board) => board.adjustment, -999, 999),
  }
}

/** The command that does to `now` what `command` did to `old`. */
export function carriedOver(command: BoardCommand, old: Arena, now: Arena): BoardCommand {
  if (command.type === 'retype') {
    const { seat, board } = command
    return { ...command, board: withChanges(boardOf(now, seat), boardOf(old, seat), board) }
  }
  if (command.type !== 'retype-track') return command
  return { ...command, track: withStretch(now.table.track, old.table.track, command.track) }
}

/**
 * If a board's damage has not changed since the last turn, the correction applies to that turn's copy
 * too, so that a late attack kills or not by the right count. Call this before the board is changed.
 */
export function backdateDamage(state: Arena, seat: number, corrected: Board): void {
  const then = state.lastTurn?.table.boards[seat]
  if (!then || isKilled(then) || !isEqual(then.damage, boardOf(state, seat).damage)) return
  const damage = [...corrected.damage]
  // A correction that kills is scored with this turn.
  if (!isKilled(corrected) && !isKilled({ ...then, damage })) then.damage = damage
}

/** Corrects the last turn's copy of the track too, so that a late kill takes the right skull. */
export function backdateTrack(state: Arena, corrected: Track): void {
  const { lastTurn, table, skulls } = state
  const scored = justKilled(state).length
  const earlier = corrected.length - scored
  if (!lastTurn || earlier < 0 || !skullsLeft(state) || corrected.length >= skulls) return
  if (!isEqual(corrected.slice(earlier), table.track.slice(table.track.length - scored))) return
  lastTurn.table.track = structuredClone(corrected.slice(0, earlier))
}
