import { current, isDraft, produce } from 'immer'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import type { Rulings } from '../../../rulings'
import { shoot, whyNotShoot, type Shot } from '../attack'
import { changeBoards } from '../board-commands'
import type { CommandOf } from '../../commands'
import type { Context } from '../../context'
import { closeTurn } from '../end-turn'
import { carriedOver } from './late-corrections'
import { activeSeat, justKilled, type Arena } from '../../state'
import { describeEnding, endingEvents, type TurnEnding } from '../../words/recap'

type LastTurn = NonNullable<Arena['lastTurn']>

const snapshotOf = (state: Arena): Arena => (isDraft(state) ? current(state) : state)

function rewind(state: Arena, lastTurn: LastTurn): void {
  state.killed.splice(lastTurn.killedBefore)
  state.table = structuredClone(lastTurn.table)
}

/** Goes back to just before the last turn ended, adds the shot, and ends that turn again. */
function retakeTurn(state: Arena, lastTurn: LastTurn, shot: Shot, rulings: Rulings) {
  rewind(state, lastTurn)
  const shotText = shoot(state, activeSeat(state), shot)
  return { shotText, ending: closeTurn(state, rulings) }
}

/** Whether the shot would have ended the match before attacks that have been made since. */
function voidsAttacks(state: Arena, lastTurn: LastTurn, shot: Shot, rulings: Rulings): boolean {
  if (!lastTurn.since.some(({ type }) => type === 'attack')) return false
  const retaken = produce(snapshotOf(state), (draft) => {
    retakeTurn(draft, lastTurn, shot, rulings)
  })
  return retaken.table.isOver
}

export function whyNotAttackLate(state: Arena, shot: Shot, rulings: Rulings): Objection {
  const { lastTurn, tracking, fighters } = snapshotOf(state)
  if (!lastTurn) return impossible('No turn has just ended. Deal the damage out of turn instead.')
  if (tracking !== 'hits') return impossible('Late damage needs every hit to be tracked.')
  const objection = whyNotShoot(lastTurn.table.turn % fighters.length, shot)
  if (objection) return objection
  if (!voidsAttacks(state, lastTurn, shot, rulings)) return null
  return refuse(
    'Sudden death',
    'That takes the last skull a turn ago, so this turn’s attacks would not count.',
  )
}

/** The part of a turn's second ending that the report does not have from its first. */
function newsIn(ending: TurnEnding, before: Arena): TurnEnding {
  const reported = justKilled(before).map(({ victim }) => victim)
  const isFrenzyReported = ending.next === 'frenzy' && before.table.frenzyFrom !== null
  return {
    ...ending,
    kills: ending.kills.filter(({ victim }) => !reported.includes(victim)),
    next: isFrenzyReported ? 'turn' : ending.next,
  }
}

/**
 * Does again all that was done since the last turn. What the table did stands, so no rule is asked.
 * It is also done without the late attack, to find what each correction changed.
 */
function doAgain(state: Arena, before: Arena, lastTurn: LastTurn, rulings: Rulings): void {
  const context = { rulings, override: true }
  let old = produce(before, (draft) => {
    rewind(draft, lastTurn)
    closeTurn(draft, rulings)
  })
  for (const command of lastTurn.since) {
    // Past the end only corrections count.
    const counts = !state.table.isOver || ['retype', 'retype-track'].includes(command.type)
    if (counts) changeBoards(state, carriedOver(command, old, snapshotOf(state)), context)
    old = produce(old, (draft) => void changeBoards(draft, command, context))
  }
  // A shot that used up a rush comes back as a bare attack, which uses none.
  if (before.table.rushesPaid) state.table.rushesPaid = before.table.rushesPaid
  else delete state.table.rushesPaid
}

/** A forgotten attack counts in the turn that just ended, and all that has happened since is kept. */
export function attackLate(
  state: Arena,
  command: CommandOf<'late-attack'>,
  context: Context,
): Outcome {
  const { rulings } = context
  const refusal = upheld(context, whyNotAttackLate(state, command, rulings))
  if (refusal) return refusal

  const before = snapshotOf(state)
  const { lastTurn } = before
  if (!lastTurn) throw new Error('There is no turn to add to')
  const { shotText, ending } = retakeTurn(state, lastTurn, command, rulings)
  const text = `Late: ${shotText}. ${describeEnding(state, ending)}`
  const events = endingEvents(state, newsIn(ending, before), rulings)
  doAgain(state, before, lastTurn, rulings)
  return done(text, ...events)
}
