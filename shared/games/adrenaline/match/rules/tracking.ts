import {
  done,
  impossible,
  refuse,
  stale,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import type { Command, CommandOf } from '../commands'
import type { Arena } from '../state'

const AMENDMENTS: Command['type'][] = [
  'retype',
  'retype-track',
  'late-attack',
  'correct-kill',
  'correct-fighter',
]
const ENDINGS: Command['type'][] = ['end-turn', 'end-frenzy', 'killshot']

/** Final scoring allows only amendments. A command that ends a turn is then a double click, and ignored. */
export function whyNotNow({ table }: Arena, type: Command['type']): Objection {
  if (!table.isOver || AMENDMENTS.includes(type)) return null
  if (ENDINGS.includes(type)) return stale()
  return impossible('The last turn is over. Add late damage or correct a board instead.')
}

export const FLIPS_FIRST = 'First say which boards flipped when the frenzy began.'

/** Attacks and rushes are entered only while the app holds the boards. */
export function whyNotEnterHits({ table, tracking }: Arena): Objection {
  if (table.awaitsFlips) return refuse('Final frenzy', FLIPS_FIRST)
  if (tracking === 'hits') return null
  return refuse('Tracking', 'Only killshots are being entered. Switch to tracking every hit first.')
}

/** Switches between tracking every hit and scoring only. The last turn can no longer be added to. */
export function setTracking(state: Arena, { tracking }: CommandOf<'set-tracking'>): Outcome {
  state.tracking = tracking
  state.lastTurn = null
  return done(tracking === 'hits' ? 'Now tracking every hit' : 'Now scoring killshots only')
}
