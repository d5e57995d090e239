import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { listed } from '../../../../core/words'
import type { CommandOf, Context } from '../commands'
import { boardOf, nameOf } from '../lookups'
import type { Arena } from '../state'
import { FLIPS_FIRST } from './tracking'

export const firstFrenzySeat = ({ table, fighters }: Arena) =>
  (table.frenzyFrom ?? 0) % fighters.length

/** In the frenzy, those who go before the starting player get two actions. */
export function frenzyActionCount(state: Arena, seat: number): 1 | 2 {
  const firstSeat = firstFrenzySeat(state)
  return firstSeat > 0 && seat >= firstSeat ? 2 : 1
}

/** Boards with no damage flip. With hits untracked, only this turn's victims are known to have none. */
export function startFrenzy(state: Arena, victims: number[]): void {
  const { table } = state
  table.frenzyFrom = table.turn + 1
  table.awaitsFlips = state.tracking === 'killshots'
  table.boards.forEach((board, seat) => {
    const isUndamaged = table.awaitsFlips ? victims.includes(seat) : !board.damage.length
    if (isUndamaged) board.flipped = true
  })
}

/** Flips the boards that the players say had no damage as the frenzy began. */
export function flipBoards(state: Arena, { seats }: CommandOf<'flip'>): Outcome {
  if (!state.table.awaitsFlips) return stale()
  state.table.awaitsFlips = false
  for (const seat of seats) Object.assign(boardOf(state, seat), { flipped: true, damage: [] })
  const names = state.table.boards.flatMap((board, seat) =>
    board.flipped ? nameOf(state, seat) : [],
  )
  return done(`Boards flipped for the frenzy: ${listed(names) || 'none'}`)
}

export function whyNotEndFrenzy({ table, tracking }: Arena): Objection {
  if (table.frenzyFrom === null) return impossible('The final frenzy has not begun.')
  if (table.awaitsFlips) return impossible(FLIPS_FIRST)
  if (table.victims.length) {
    return impossible('End this turn first, so that its killshot is scored.')
  }
  if (tracking === 'killshots') return null
  return refuse('Final frenzy', 'Everyone takes one more turn. End each of them first.')
}

/** Passes over the frenzy turns that are left, which had no killshot. */
export function endFrenzy(
  state: Arena,
  _command: CommandOf<'end-frenzy'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotEndFrenzy(state))
  if (refusal) return refusal
  state.table.isOver = true
  state.lastTurn = null
  return done('The frenzy is over. On to final scoring')
}
