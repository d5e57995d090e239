import { impossible, type Objection } from '../../../../core/outcome'
import type { Command } from '../commands'

/** Every seat that a command names. */
export function seatsNamed(command: Command): number[] {
  switch (command.type) {
    case 'attack':
      return [command.attacker, ...command.targets]
    case 'late-attack':
      return command.targets
    case 'token':
      return [command.owner, command.target]
    case 'retype':
      return [command.seat, ...command.board.damage]
    case 'retype-track':
      return command.track.map(({ seat }) => seat)
    case 'killshot':
      return [command.victim, ...command.damage]
    case 'correct-kill':
      return command.damage
    case 'shot':
      return Object.values(command.effects).flat(2)
    case 'flip':
      return command.seats
    default:
      return 'seat' in command ? [command.seat] : []
  }
}

/** `state.ts` imports this file to check a stored match, so the match is typed here by its one field. */
export function whyNotTheseIds({ fighters }: { fighters: unknown[] }, command: Command): Objection {
  const isKnown = seatsNamed(command).every((seat) => seat < fighters.length)
  return isKnown ? null : impossible('Nobody in this match has that seat.')
}
