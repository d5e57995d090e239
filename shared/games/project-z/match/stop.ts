import type { Outcome } from '../../../core/outcome'
import type { Context } from './commands'
import { currentStep } from './lookups'
import { advance } from './rules/turn'
import type { Fight } from './state'

export const stop = (fight: Fight, context: Context): Outcome =>
  advance(fight, { type: 'skip', ...currentStep(fight), to: 'count-up' }, context)
