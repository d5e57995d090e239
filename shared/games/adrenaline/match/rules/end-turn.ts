import { current } from 'immer'
import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { isOverkilled, KILLSHOT_SPACE } from '../../data/board'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context } from '../commands'
import { activeSeat, boardOf, skullsLeft } from '../lookups'
import type { Arena, Killed } from '../state'
import { describeEnding, type TurnEnding } from '../words/recap'
import { endingEvents } from '../words/report'
import { addMarks } from './damage'
import { startFrenzy } from './frenzy'
import { forgetRushes } from './rush'
import { applyVenom, curePoison } from './tokens'
import { FLIPS_FIRST } from './tracking'
import { finalTurn, turnAfter } from './turn-order'
import { reload, whyNotReloadAll } from './weapons'

/** A killed board is scored: its skull, the track, the revenge mark, and then the respawn. */
function scoreKill(state: Arena, victim: number): Killed {
  const { table } = state
  const board = boardOf(state, victim)
  const { deaths, flipped } = board
  const killer = board.damage[board.killshotAt - 1] ?? activeSeat(state)
  const overkill = isOverkilled(board)
  const killed = {
    turn: table.turn,
    victim,
    killer,
    overkill,
    damage: [...board.damage],
    deaths,
    flipped,
  }
  state.killed.push(killed)
  if (skullsLeft(state) && !flipped) board.deaths += 1
  table.track.push({ seat: killer, tokens: overkill ? 2 : 1 })
  if (overkill && killer !== victim && state.tracking === 'hits') {
    addMarks(boardOf(state, killer), victim, 1)
  }

  board.damage = []
  board.killshotAt = KILLSHOT_SPACE
  if (table.frenzyFrom !== null) board.flipped = true
  curePoison(state, victim)
  return killed
}

/** The last skull brings the frenzy, or in sudden death the end. The frenzy lasts one round. */
function advance(state: Arena, victims: number[]): TurnEnding['next'] {
  const { table } = state
  const isLastSkullGone = !skullsLeft(state) && table.frenzyFrom === null
  const next = turnAfter(state)
  const isFrenzyOver = next > (finalTurn(state) ?? Infinity)
  if (isFrenzyOver || (isLastSkullGone && state.ending === 'sudden-death')) {
    table.isOver = true
    return 'final-scoring'
  }
  if (isLastSkullGone) startFrenzy(state, victims)
  table.turn = next
  return isLastSkullGone ? 'frenzy' : 'turn'
}

/** Applies Venom, scores the killed boards and passes the turn. The players refill the map themselves. */
export function closeTurn(state: Arena, rulings: Rulings): TurnEnding {
  const { table } = state
  const { turn } = table
  const seat = activeSeat(state)
  state.lastTurn = { table: current(state).table, killedBefore: state.killed.length, since: [] }

  const venomHits = applyVenom(state, rulings)
  const victims = table.victims.splice(0)
  const kills = victims.map((victim) => scoreKill(state, victim))
  forgetRushes(state)
  table.lastHit = null
  return { turn, seat, venomHits, kills, next: advance(state, victims) }
}

export function whyNotEndTurn({ table, tracking }: Arena): Objection {
  if (table.awaitsFlips) return impossible(FLIPS_FIRST)
  if (tracking === 'hits' || table.victims.length) return null
  return refuse('Tracking', 'Only turns with a killshot are being entered, and this one has none.')
}

/** Ends the turn that the command names, so that a double click cannot end the next one too. */
export function endTurn(
  state: Arena,
  { turn, reload: weapons = [] }: CommandOf<'end-turn'>,
  context: Context,
): Outcome {
  const refusal = upheld(
    context,
    turn !== state.table.turn && stale(),
    whyNotEndTurn(state),
    whyNotReloadAll(state, weapons),
  )
  if (refusal) return refusal
  // The rulebook reloads after scoring, but scoring uses no ammo, so the order does not matter.
  const seat = activeSeat(state)
  const reloads = weapons.map((weapon) =>
    reload(state, { type: 'reload', seat, weapon, powerupsFirst: false }, context),
  )
  const said = reloads.map((outcome) => (outcome.ok ? `${outcome.text}. ` : '')).join('')
  const ending = closeTurn(state, context.rulings)
  return done(
    said + describeEnding(state, ending, context.rulings),
    ...endingEvents(state, ending, context.rulings),
  )
}
