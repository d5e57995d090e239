import {
  done,
  impossible,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import type { CommandOf, Context } from '../commands'
import { activeSeat, isGone, nameOf } from '../lookups'
import type { Arena } from '../state'
import { forgetRushes } from './rush'
import { finalTurn, turnAfter } from './turn-order'

export function whyNotGoHome(state: Arena, seat: number): Objection {
  const { table, fighters } = state
  if (table.gone.length >= fighters.length - 2) {
    return impossible('That would leave one player. Stop here and score instead.')
  }
  const owesScoring = seat === activeSeat(state) && table.victims.length > 0
  return owesScoring ? impossible('End this turn first, so that its killshot is scored.') : null
}

/** House rule: a player who leaves takes no more turns, keeps their points, and is scored at the end. */
export function goHome(state: Arena, command: CommandOf<'go-home'>, context: Context): Outcome {
  const { seat } = command
  const refusal = upheld(
    context,
    command.isGone === isGone(state, seat) && stale(),
    command.isGone && whyNotGoHome(state, seat),
  )
  if (refusal) return refusal
  const { table } = state
  table.gone = command.isGone ? [...table.gone, seat] : table.gone.filter((other) => other !== seat)
  // A late attack would rewind to before the player left, so it is no longer offered.
  state.lastTurn = null
  if (command.isGone && seat === activeSeat(state)) {
    const next = turnAfter(state)
    forgetRushes(state)
    if (next > (finalTurn(state) ?? Infinity)) table.isOver = true
    else Object.assign(table, { turn: next, lastHit: null })
  }
  return done(`${nameOf(state, seat)} ${command.isGone ? 'goes home' : 'is back'}`)
}
