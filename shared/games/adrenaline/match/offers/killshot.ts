import { z } from 'zod'
import { isAllowed, offer, type Offer } from '../../../../core/offer'
import { stale } from '../../../../core/outcome'
import { Damage, KILLSHOT_SPACE, Seat, type Board } from '../../data/board'
import type { Command } from '../commands'
import { boardOf, nameOf, opponentsOf } from '../lookups'
import { unreadBoards } from '../result'
import { whyNotCorrectBoard } from '../rules/corrections/by-hand'
import { whyNotEndFrenzy } from '../rules/frenzy'
import { killshotSpaceOf, whyNotEnterKillshot } from '../rules/killshots'
import { scoreBoard } from '../rules/scoring'
import type { Arena } from '../state'
import { checked } from './checked'
import { endingOffer } from './turn'

// The steps of scoring only, where the players keep their own tokens and enter killed boards.

/** The main button between killshots, if there is one. */
export function nextOffer(state: Arena): Offer<Command> | undefined {
  return [
    endingOffer(state, 'End turn and score'),
    checked(state, 'On to final scoring', { type: 'end-frenzy' }, whyNotEndFrenzy(state)),
  ].find(isAllowed)
}

export const flipOffer = (state: Arena, seats: number[]) =>
  checked(state, 'Flip those boards', { type: 'flip', seats }, !state.table.awaitsFlips && stale())

/** A board being read off the table, token by token. */
export const Reading = z.object({ victim: Seat, damage: Damage, saysOverkill: z.boolean() })
export type Reading = z.infer<typeof Reading>

/** The board that the tokens read so far make of `base`, and what it would pay. */
export function boardRead(state: Arena, base: Board, { victim, damage, saysOverkill }: Reading) {
  // A twelfth token can only be overkill, and a first never is.
  const overkill = damage.length > KILLSHOT_SPACE || (saysOverkill && damage.length > 1)
  const killshotAt = overkill ? killshotSpaceOf({ victim, damage, overkill }) : KILLSHOT_SPACE
  const board = { ...base, damage, killshotAt }
  return {
    overkill,
    board,
    payout: { title: 'Points for this board', awards: scoreBoard(board) },
    opponents: opponentsOf(state, victim),
    hasRoom: damage.length <= KILLSHOT_SPACE,
  }
}

/** Saving a board that has been read: as a killshot, or for final scoring. */
export function readingOffers(state: Arena, reading: Reading) {
  const { victim, damage } = reading
  const { turn, isOver } = state.table
  const read = boardRead(state, boardOf(state, victim), reading)
  function killshot(label: string, endsTurn: boolean): Offer<Command> {
    const command = {
      type: 'killshot',
      turn,
      victim,
      damage,
      overkill: read.overkill,
      endsTurn,
    } as const
    return checked(state, label, command, whyNotEnterKillshot(state, command))
  }
  return {
    ...read,
    asksOverkill: state.dlc && !isOver,
    save: isOver
      ? retypeOffer(state, 'Save this board', victim, read.board)
      : killshot('Score the killshot', true),
    another: isOver ? null : killshot('Another killshot this turn', false),
  }
}

export const retypeOffer = (
  state: Arena,
  label: string,
  seat: number,
  board: Board,
): Offer<Command> =>
  offer(label, { type: 'retype', seat, board }, whyNotCorrectBoard(state, seat, board))

/** In final scoring, the next board that must still be read, with the offer to say that it is empty. */
export function unreadOffer(state: Arena) {
  const [seat] = unreadBoards(state)
  if (seat === undefined) return null
  const label = `${nameOf(state, seat)} has no damage after all`
  return { ...retypeOffer(state, label, seat, { ...boardOf(state, seat), flipped: true }), seat }
}
