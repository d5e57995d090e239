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
import type { CommandOf, Context } from '../../commands'
import { activeSeat, justKilled } from '../../lookups'
import type { Arena } from '../../state'
import { describeEnding, type TurnEnding } from '../../words/recap'
import { endingEvents } from '../../words/report'
import { dealHit, whyNotHit, type Hit } from '../attack'
import { changeBoards } from '../board-commands'
import { closeTurn } from '../end-turn'
import { carriedOver } from './late-corrections'

type LastTurn = NonNullable<Arena['lastTurn']>

const snapshotOf = (state: Arena): Arena => (isDraft(state) ? current(state) : state)

function rewind(state: Arena, lastTurn: LastTurn): void {
  state.killed.splice(lastTurn.killedBefore)
  state.table = structuredClone(lastTurn.table)
}

/** Goes back to just before the last turn ended, adds the hit, and ends that turn again. */
function retakeTurn(state: Arena, lastTurn: LastTurn, hit: Hit, rulings: Rulings) {
  rewind(state, lastTurn)
  const hitText = dealHit(state, activeSeat(state), hit)
  return { hitText, ending: closeTurn(state, rulings) }
}

/** Whether the late hit would have ended the match before attacks that have been made since. */
function voidsAttacks(state: Arena, lastTurn: LastTurn, hit: Hit, rulings: Rulings): boolean {
  if (!lastTurn.since.some(({ type }) => type === 'attack')) return false
  const retaken = produce(snapshotOf(state), (copy) => {
    retakeTurn(copy, lastTurn, hit, rulings)
  })
  return retaken.table.isOver
}

export function whyNotAttackLate(state: Arena, hit: Hit, rulings: Rulings): Objection {
  const { lastTurn, tracking, fighters } = snapshotOf(state)
  if (!lastTurn) return impossible('No turn has just ended. Deal the damage out of turn instead.')
  if (tracking !== 'hits') return impossible('Late damage needs every hit to be tracked.')
  const objection = whyNotHit(lastTurn.table.turn % fighters.length, hit)
  if (objection) return objection
  if (!voidsAttacks(state, lastTurn, hit, rulings)) return null
  return refuse(
    'Sudden death',
    'That takes the last skull a turn ago, so this turn’s attacks would not count.',
  )
}

/** The part of a turn's second ending that the report does not have from its first. */
function notYetReported(ending: TurnEnding, before: Arena): TurnEnding {
  const reported = justKilled(before).map(({ victim }) => victim)
  const isFrenzyReported = ending.next === 'frenzy' && before.table.frenzyFrom !== null
  return {
    ...ending,
    kills: ending.kills.filter(({ victim }) => !reported.includes(victim)),
    next: isFrenzyReported ? 'turn' : ending.next,
  }
}

/**
 * Replays the commands made since the last turn, overruling any objection, since the table has played
 * them. They are also replayed on `old`, without the late attack, to find what each correction changed.
 */
function replaySince(state: Arena, before: Arena, lastTurn: LastTurn, rulings: Rulings): void {
  const context = { rulings, override: true }
  let old = produce(before, (copy) => {
    rewind(copy, lastTurn)
    closeTurn(copy, rulings)
  })
  for (const command of lastTurn.since) {
    // If the late attack has ended the match, only corrections still apply.
    const counts = !state.table.isOver || ['retype', 'retype-track'].includes(command.type)
    if (counts) changeBoards(state, carriedOver(command, old, snapshotOf(state)), context)
    old = produce(old, (copy) => void changeBoards(copy, command, context))
  }
  // A shot is replayed as bare attacks, which know nothing of its rush or name, so those fields are copied.
  const { rushesPaid, hasRushedShot, lastHit } = before.table
  if (lastHit?.isNamed && state.table.lastHit) state.table.lastHit.isNamed = true
  delete state.table.rushesPaid
  Object.assign(state.table, rushesPaid && { rushesPaid }, hasRushedShot && { hasRushedShot })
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
  const { hitText, ending } = retakeTurn(state, lastTurn, command, rulings)
  const text = `Late: ${hitText}. ${describeEnding(state, ending, rulings)}`
  const events = endingEvents(state, notYetReported(ending, before), rulings)
  replaySince(state, before, lastTurn, rulings)
  return done(text, ...events)
}
