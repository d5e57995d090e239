import type { Outcome } from '../../../core/outcome'
import type { Context } from './context'
import { advance } from './rules/turn'
import type { Fight } from './state'

export const stop = (fight: Fight, context: Context): Outcome =>
  advance(fight, { type: 'skip', turn: fight.turn, phase: fight.phase, to: 'count-up' }, context)
