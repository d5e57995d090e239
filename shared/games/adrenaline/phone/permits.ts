import type { Command } from '../match/commands'
import { hasTheTurn } from '../match/lookups'
import type { Arena } from '../match/state'

export const seatOf = ({ fighters }: Arena, playerId: string): number =>
  fighters.findIndex((fighter) => fighter.playerId === playerId)

/** On their own turn a player fires, hits, rushes, grabs, reloads and ends it. On any, they tag back. */
export function permits(state: Arena, command: Command, playerId: string): boolean {
  const seat = seatOf(state, playerId)
  if (command.type === 'tagback') return command.seat === seat
  if (!hasTheTurn(state, seat)) return false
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
      return command.owner === seat && command.by === 1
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

export const stepOf = ({ table }: Arena): string => `${table.turn}`
