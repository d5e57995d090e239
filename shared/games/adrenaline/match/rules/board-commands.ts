import type { Outcome } from '../../../../core/outcome'
import type { BoardCommand, Context } from '../commands'
import type { Arena } from '../state'
import { attack } from './attack'
import { correctBoard, correctTrack } from './corrections/by-hand'
import { payRush } from './rush'
import { moveToken } from './tokens'

function carryOut(state: Arena, command: BoardCommand, context: Context): Outcome {
  switch (command.type) {
    case 'attack':
      return attack(state, command, context)
    case 'rush':
      return payRush(state, command, context)
    case 'token':
      return moveToken(state, command, context)
    case 'retype':
      return correctBoard(state, command, context)
    case 'retype-track':
      return correctTrack(state, command)
  }
}

/** Changes the boards, and keeps the command, so that it can be replayed after a late attack. */
export function changeBoards(state: Arena, command: BoardCommand, context: Context): Outcome {
  const outcome = carryOut(state, command, context)
  if (outcome.ok) state.lastTurn?.since.push(command)
  return outcome
}
