import { isEqual } from '../../../core/is-equal'
import type { Command, CommandOf } from '../match/commands'
import { activeSeat, boardOf, hasTheTurn, lastSeat, phaseOf } from '../match/lookups'
import type { Arena } from '../match/state'

export const seatOf = ({ fighters }: Arena, playerId: string): number =>
  fighters.findIndex((fighter) => fighter.playerId === playerId)

export const owesScoring = (state: Arena, seat: number): boolean =>
  phaseOf(state) === 'killshots' && state.table.victims.length > 0 && activeSeat(state) === seat

/** In scoring only, a player enters the tokens left on their own board, and nothing else about it. */
function entersOwnTokens(state: Arena, { seat, board }: CommandOf<'retype'>): boolean {
  const { damage, killshotAt } = board
  const isLeftover = state.tracking === 'killshots' && state.table.isOver
  return isLeftover && isEqual(board, { ...boardOf(state, seat), damage, killshotAt })
}

/** What a player may do only on their own turn. */
function permitsOnTurn(state: Arena, command: Command, seat: number): boolean {
  switch (command.type) {
    case 'shot':
    case 'rush':
    case 'end-turn':
      return true
    case 'attack':
      return command.attacker === seat
    case 'scope':
      return state.table.lastHit?.attacker === seat
    case 'token':
      return command.owner === seat
    case 'tile':
      return state.tracksGear
    case 'grab':
    case 'fire':
    case 'reload':
      return state.tracksGear && command.seat === seat
    default:
      return false
  }
}

/** A player takes their own turn. At any time they tag back, and keep their own hand and board. */
export function permits(state: Arena, command: Command, playerId: string): boolean {
  const seat = seatOf(state, playerId)
  if (seat < 0) return false
  if (command.type === 'tagback') return command.seat === seat
  if (command.type === 'powerup') return state.tracksGear && command.seat === seat
  // Each victim hands in a board, and the killer ends the turn, so that no double kill is split.
  if (command.type === 'killshot') {
    return phaseOf(state) === 'killshots' && command.victim === seat && !command.endsTurn
  }
  if (command.type === 'end-turn' && owesScoring(state, seat)) return true
  if (command.type === 'retype') return command.seat === seat && entersOwnTokens(state, command)
  if (command.type === 'reload' && lastSeat(state) === seat && command.seat === seat) {
    return state.tracksGear && phaseOf(state) === 'hits'
  }
  return hasTheTurn(state, seat) && permitsOnTurn(state, command, seat)
}

export const stepOf = ({ table }: Arena): string => `${table.turn}`
