import { done, refuse, stale, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import type { ReportEvent } from '../../../../core/report'
import type { Rulings } from '../../rulings'
import { waveText } from '../../scenarios/spawns'
import type { CommandOf, Context } from '../commands'
import { sideOf, turnName } from '../lookups'
import type { Fight, Phase } from '../state'
import { progress } from '../views'
import { hasNumbers, isEscalating, isInitiativeFixed, nextPhase, waveNow } from './phases'
import { scoreEvent } from './score'

/** A new turn has no initiative yet, settles Numbers, and lets every miniature act again. */
function beginTurn(fight: Fight): void {
  fight.turn += 1
  fight.active = fight.sides.length === 1 ? 0 : null
  for (const [id, side] of fight.sides.entries()) side.extraCard = hasNumbers(fight, id)
  for (const fighter of fight.fighters) {
    Object.assign(fighter, { moved: false, acted: null, strikes: 0 })
  }
}

function enter(fight: Fight, phase: Phase, rulings: Rulings): Outcome {
  const events: ReportEvent[] = []
  if (phase === 'initiative') {
    events.push(scoreEvent(fight, rulings, turnName(fight)))
    beginTurn(fight)
  }
  if (phase === 'count-up') events.push(scoreEvent(fight, rulings, 'End'))
  fight.phase = phase
  if (isEscalating(fight)) {
    events.push({
      type: 'moment',
      when: turnName(fight),
      text: 'Escalation: the entry points flip',
    })
  }
  const wave = waveNow(fight, rulings)
  return done(progress(fight) + (wave ? `. ${waveText(wave)}` : ''), ...events)
}

const destination = (fight: Fight, command: CommandOf<'next' | 'skip'>): Phase =>
  command.type === 'skip' ? command.to : nextPhase(fight)

export function whyNotAdvance(fight: Fight, command: CommandOf<'next' | 'skip'>): Objection {
  const isCurrent = command.turn === fight.turn && command.phase === fight.phase
  const isThere = fight.phase === destination(fight, command) || fight.phase === 'count-up'
  return !isCurrent || isThere ? stale() : null
}

/** Ends the phase, for the next one or straight for Upkeep or the count-up. */
export function advance(
  fight: Fight,
  command: CommandOf<'next' | 'skip'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotAdvance(fight, command))
  if (refusal) return refusal
  return enter(fight, destination(fight, command), context.rulings)
}

export function whyNotTakeInitiative(fight: Fight, command: CommandOf<'initiative'>): Objection {
  if (command.turn !== fight.turn || fight.phase !== 'initiative') return stale()
  if (isInitiativeFixed(fight) && command.side !== 0) {
    return refuse('Breakthrough', 'The attacker has the initiative in turn 1.')
  }
  return null
}

/** Initiative: the winner of the roll is the active player, and Movement begins. */
export function takeInitiative(
  fight: Fight,
  command: CommandOf<'initiative'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotTakeInitiative(fight, command))
  if (refusal) return refusal
  fight.active = command.side
  fight.phase = 'movement'
  const roll = command.hits ? ` (hits: ${command.hits.join(' to ')})` : ''
  return done(`${turnName(fight)}: initiative to ${sideOf(fight, command.side).name}${roll}`)
}
