import {
  capacityOf,
  isKilled,
  isOverkilled,
  KILLSHOT_SPACE,
  MAX_MARKS,
  type Board,
} from '../../data/board'
import { boardOf, nameOf, ofSeat } from '../lookups'
import type { Arena } from '../state'

export interface Forecast {
  /** The marks that become damage. */
  fromMarks: number
  /** The tokens that fit on the board; more is wasted. */
  tokens: number
  effect: 'killshot' | 'overkill' | null
}

/** What this much damage would do to a board. The attacker's marks on it become damage too. */
export function forecast(
  board: Board,
  attacker: number,
  damage: number,
  convertsMarks = true,
): Forecast {
  const fromMarks = damage > 0 && convertsMarks ? ofSeat(board.marks, attacker) : 0
  const before = board.damage.length
  const after = Math.min(capacityOf(board), before + damage + fromMarks)
  const tokens = Math.max(0, after - before)
  const reaches = (space: number) => before < space && after >= space
  if (reaches(board.killshotAt + 1)) return { fromMarks, tokens, effect: 'overkill' }
  return { fromMarks, tokens, effect: reaches(board.killshotAt) ? 'killshot' : null }
}

/** A board holds 3 marks from each opponent. Returns how many were added. */
export function addMarks(board: Board, from: number, marks: number): number {
  const added = Math.min(marks, MAX_MARKS - ofSeat(board.marks, from))
  board.marks[from] = ofSeat(board.marks, from) + added
  return added
}

/** After a board changes, adds it to this turn's victims or takes it off them. */
export function noteVictim(state: Arena, seat: number): void {
  const { victims } = state.table
  const index = victims.indexOf(seat)
  const isDown = isKilled(boardOf(state, seat))
  if (isDown && index < 0) victims.push(seat)
  if (!isDown && index >= 0) victims.splice(index, 1)
}

/** Dealing overkill moves the rush tile one space right, unless the attacker is already killed. */
function moveTileBack(state: Arena, seat: number): string | null {
  const board = boardOf(state, seat)
  if (isKilled(board) || board.killshotAt === KILLSHOT_SPACE) return null
  board.killshotAt += 1
  return `which moves ${nameOf(state, seat)}’s rush tile back to ${board.killshotAt}`
}

/** Deals damage, and says what it did: "3 damage + 1 from marks, killshot". */
export function dealDamage(
  state: Arena,
  attacker: number,
  target: number,
  damage: number,
  convertsMarks = true,
): string {
  const board = boardOf(state, target)
  const { fromMarks, tokens, effect } = forecast(board, attacker, damage, convertsMarks)
  if (fromMarks) board.marks[attacker] = 0
  board.damage.push(...Array<number>(tokens).fill(attacker))
  noteVictim(state, target)
  const healing = effect === 'overkill' && moveTileBack(state, attacker)

  const wasted = damage + fromMarks - tokens
  const notes = [`${damage} damage${fromMarks ? ` + ${fromMarks} from marks` : ''}`]
  if (effect) notes.push(effect)
  if (healing) notes.push(healing)
  if (isOverkilled(board) && wasted > 0) notes.push(`${wasted} wasted`)
  return notes.join(', ')
}
