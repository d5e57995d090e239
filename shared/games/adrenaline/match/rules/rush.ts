import { done, refuse, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import { GRAB_THRESHOLD, SHOT_THRESHOLD, type Board } from '../../data/board'
import type { CommandOf, Context } from '../commands'
import { activeSeat, boardOf, nameOf } from '../lookups'
import type { Arena } from '../state'
import { whyNotEnterHits } from './tracking'

type Purpose = CommandOf<'rush'>['purpose']
type RushCost = 'space' | 'free' | 'not-needed' | 'paid'

/** A rush may never kill its payer, so a board this close to its killshot pays nothing. */
const rushesFree = (board: Board): boolean => board.killshotAt - board.damage.length <= 1

export const tileAfterRush = (board: Board): number =>
  board.killshotAt - (rushesFree(board) ? 0 : 1)

/** Which adrenaline actions a board has, by damage or by rush. */
export function openActions(state: Arena, seat: number): { grab: boolean; shot: boolean } {
  const board = boardOf(state, seat)
  const hasPaid = seat === activeSeat(state) && state.table.hasRushedActions
  const hasBoth = state.dlc && (hasPaid || rushesFree(board))
  const { length } = board.damage
  return { grab: hasBoth || length >= GRAB_THRESHOLD, shot: hasBoth || length >= SHOT_THRESHOLD }
}

/** What a rush would cost the active player. */
export function rushCost(state: Arena, purpose: Purpose): RushCost {
  const seat = activeSeat(state)
  const isReplaced = state.table.frenzyFrom !== null
  if (purpose === 'actions' && (isReplaced || openActions(state, seat).shot)) return 'not-needed'
  if (purpose === 'weapon' && state.table.hasRushedShot) return 'paid'
  return rushesFree(boardOf(state, seat)) ? 'free' : 'space'
}

export function whyNotRush(state: Arena, purpose: Purpose): Objection {
  if (!state.dlc) {
    return refuse(
      'Adrenaline rush',
      'The rush comes with the DLC characters, which are not in this match.',
    )
  }
  const cost = rushCost(state, purpose)
  if (cost === 'paid') {
    const paid = `${nameOf(state, activeSeat(state))}’s shot has already paid its rush`
    return refuse('Adrenaline rush', `${paid}. Another is needed only for another weapon effect.`)
  }
  if (cost !== 'not-needed') return whyNotEnterHits(state)
  const why =
    state.table.frenzyFrom === null
      ? 'Both adrenaline actions are open'
      : 'The frenzy actions replace them'
  return refuse('Adrenaline rush', `${why}, so no rush is needed.`)
}

/** A rush moves the payer's tile one space left, so that they die one damage sooner. */
export function payRush(state: Arena, { purpose }: CommandOf<'rush'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotRush(state, purpose))
  if (refusal) return refusal
  const seat = activeSeat(state)
  const board = boardOf(state, seat)
  const rushes = `${nameOf(state, seat)} rushes for ${purpose === 'actions' ? 'both adrenaline actions' : 'a weapon effect'}`
  if (purpose === 'actions') state.table.hasRushedActions = true
  else state.table.rushesPaid = (state.table.rushesPaid ?? 0) + 1
  if (rushesFree(board)) return done(`${rushes}, free: one damage from the killshot`)
  board.killshotAt = tileAfterRush(board)
  return done(`${rushes}: the killshot is now at ${board.killshotAt}`)
}

/** Uses up a rush that was paid for a weapon effect, if there is one. */
export function spendPaidRush({ table }: Arena): void {
  if (table.rushesPaid && table.rushesPaid > 1) table.rushesPaid -= 1
  else delete table.rushesPaid
}

/** A correction has moved the tile back: that cancels an unused rush, or else the last shot's. */
export function takeBackRush(state: Arena): void {
  if (state.table.rushesPaid) spendPaidRush(state)
  else delete state.table.hasRushedShot
}

/** What a rush buys lasts only for its turn. */
export function forgetRushes({ table }: Arena): void {
  table.hasRushedActions = false
  delete table.hasRushedShot
  delete table.rushesPaid
}
