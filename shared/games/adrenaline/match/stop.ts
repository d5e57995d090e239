import { done, stale, type Outcome } from '../../../core/outcome'
import type { Context } from './context'
import { closeTurn } from './rules/end-turn'
import type { Arena } from './state'
import { endingEvents, finalScoreEvent } from './words/recap'

/** House rule: the turn's killshots are scored, and then the boards and the track as at any end. */
export function stop(state: Arena, { rulings }: Context): Outcome {
  if (state.table.isOver) return stale()
  const ending = state.table.victims.length ? closeTurn(state, rulings) : null
  const events = ending ? endingEvents(state, ending, rulings) : []
  state.table.isOver = true
  // Nobody was asked which boards had damage, so the frenzy never began.
  if (state.table.awaitsFlips) state.table.frenzyFrom = null
  state.table.awaitsFlips = false
  // A late attack would play the last turn's end again, and so go on with the match.
  state.lastTurn = null
  return done('The match stops here, for final scoring', ...events, finalScoreEvent(state, rulings))
}
