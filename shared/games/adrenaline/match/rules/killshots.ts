import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { KILLSHOT_SPACE } from '../../data/board'
import type { CommandOf, Context } from '../commands'
import { activeSeat, boardOf, nameOf } from '../lookups'
import type { Arena } from '../state'
import { describeEnding } from '../words/recap'
import { endingEvents } from '../words/report'
import { noteVictim } from './damage'
import { closeTurn } from './end-turn'
import { FLIPS_FIRST } from './tracking'
import { turnOfSeat } from './turn-order'

// Scoring only: for groups that keep their plastic tokens and enter only killshots.

/** A board's tokens as they are read off the table, and whether the last is overkill. */
export type TokensRead = Pick<CommandOf<'killshot'>, 'victim' | 'damage' | 'overkill'>

/** The rush tile is not tracked in scoring only, so its space is worked out from the tokens. */
export const killshotSpaceOf = ({ damage, overkill }: TokensRead): number =>
  damage.length - (overkill ? 1 : 0)

/** A board that implies more rushes than this in one life probably has tokens left out. */
const LIKELY_RUSHES = 4

export function whyNotTheseTokens(state: Arena, read: TokensRead): Objection {
  const killshotAt = killshotSpaceOf(read)
  if (killshotAt < 1 || killshotAt > KILLSHOT_SPACE) {
    return impossible('The killshot is the 11th token at the latest, and only one can follow it.')
  }
  if (!state.dlc && killshotAt < KILLSHOT_SPACE) {
    return refuse(
      'Killshot',
      `The killshot is the 11th token, and this is only number ${killshotAt}.`,
    )
  }
  if (read.damage.includes(read.victim)) return refuse('Damage', 'A player never damages themself.')
  const rushes = KILLSHOT_SPACE - killshotAt
  if (rushes <= LIKELY_RUSHES) return null
  return refuse(
    'Killshot',
    `A killshot on token ${killshotAt} takes ${rushes} rushes. Are all the tokens entered?`,
  )
}

export function whyNotEnterKillshot(state: Arena, read: TokensRead): Objection {
  if (state.table.awaitsFlips) return impossible(FLIPS_FIRST)
  const objection = whyNotTheseTokens(state, read)
  if (objection) return objection
  if (state.tracking === 'killshots') return null
  return refuse(
    'Tracking',
    'Every hit is being tracked. Deal the damage, or switch to scoring only.',
  )
}

/** Takes a killed board as it lies on the table, and scores the turn if this was its last killshot. */
export function enterKillshot(
  state: Arena,
  command: CommandOf<'killshot'>,
  context: Context,
): Outcome {
  const { table } = state
  const { turn, victim, damage, overkill, endsTurn } = command
  const refusal = upheld(
    context,
    turn !== table.turn && stale(),
    whyNotEnterKillshot(state, command),
  )
  if (refusal) return refusal

  const killshotAt = killshotSpaceOf(command)
  const killer = damage[killshotAt - 1] ?? activeSeat(state)
  // Turns with no killshot are not entered, so a turn's first killshot shows whose turn it is.
  if (!table.victims.length) table.turn = Math.max(table.turn, turnOfSeat(state, killer))
  Object.assign(boardOf(state, victim), { damage, killshotAt })
  noteVictim(state, victim)
  const text = `${nameOf(state, killer)} ${overkill ? 'overkills' : 'kills'} ${nameOf(state, victim)}`
  // A late attack cannot replay a killshot command and would lose it, so it is no longer offered.
  if (state.tracking === 'hits') state.lastTurn = null
  if (!endsTurn) return done(text)
  const ending = closeTurn(state, context.rulings)
  return done(
    `${text}. ${describeEnding(state, ending, context.rulings)}`,
    ...endingEvents(state, ending, context.rulings),
  )
}
