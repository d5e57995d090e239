import { done, stale, type Outcome } from '../../../core/outcome'
import type { Context } from './commands'
import { closeTurn } from './rules/end-turn'
import type { Arena } from './state'
import { endingEvents, finalScoreEvent } from './words/report'

/** House rule: the turn's killshots are scored, and then the boards and the track as at any end. */
export function stop(state: Arena, { rulings }: Context): Outcome {
  if (state.table.isOver) return stale()
  const ending = state.table.victims.length ? closeTurn(state, rulings) : null
  const events = ending ? endingEvents(state, ending, rulings) : []
  state.table.isOver = true
  // If the players have not yet said which boards flip, score as if the frenzy had not begun.
  if (state.table.awaitsFlips) state.table.frenzyFrom = null
  state.table.awaitsFlips = false
  // A late attack would replay the last turn's end and so reopen the match, so it is not offered.
  state.lastTurn = null
  return done('The match stops here, for final scoring', ...events, finalScoreEvent(state, rulings))
}
