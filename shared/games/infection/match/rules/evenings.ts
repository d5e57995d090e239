import { byId } from '../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  stale,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { assignChanged } from '../../roster/assign-changed'
import type { Command, CommandOf } from '../commands'
import { hereTonight, remember, standing, survivorOf } from '../lookups'
import { isInFight, type Journey } from '../state'
import { isCorrection } from './named-ids'
import { placeInFight } from './party'

const BETWEEN_EVENINGS: Command['type'][] = [
  'begin-evening',
  'end-evening',
  'attend',
  'join',
  'share-goal',
  'jot',
  'erase-jot',
  'save-stage',
  'remove-stage',
  'end-journey',
  'set-director',
]

const AFTER_THE_END: Command['type'][] = ['close-goal', 'share-goal', 'grow', 'jot', 'erase-jot']

/** Nothing is played between evenings, or once the journey has ended. Corrections always pass. */
export function whyNotNow({ isAdjourned, ending }: Journey, command: Command): Objection {
  if (isCorrection(command)) return null
  if (ending && !AFTER_THE_END.includes(command.type)) return stale()
  if (!isAdjourned || BETWEEN_EVENINGS.includes(command.type)) return null
  return refuse('Evenings', 'The last evening has ended. Begin the next one first.')
}

/** An evening may end anywhere, even in the middle of a Fight. */
export function endEvening(state: Journey, { evening }: CommandOf<'end-evening'>): Outcome {
  if (state.isAdjourned || evening !== state.evenings.length) return stale()
  state.isAdjourned = true
  return done(`Evening ${evening} ends`)
}

export function beginEvening(state: Journey, { evening }: CommandOf<'begin-evening'>): Outcome {
  if (!state.isAdjourned || evening !== state.evenings.length + 1) return stale()
  state.isAdjourned = false
  state.evenings.push([])
  return done(`Evening ${evening} begins`)
}

/** The last Survivor here, or the last in a Fight, cannot be marked as away. */
export function whyNotLeave(state: Journey, who: string): Objection {
  const needed: { id: string }[] = isInFight(state) ? standing(state) : hereTonight(state)
  if (needed.length !== 1 || !byId(needed, who)) return null
  const where = state.fight ? 'in the Fight' : 'here'
  return impossible(
    `${survivorOf(state, who).label} is the only one ${where}. Bring in someone else first.`,
  )
}

/** The absent travel with the group, but are in no Fight and bring the Infected no tokens. */
export function attend(state: Journey, { who, isHere }: CommandOf<'attend'>): Outcome {
  const survivor = survivorOf(state, who)
  if (survivor.absent !== isHere) return stale()
  const refusal = !isHere && whyNotLeave(state, who)
  if (refusal) return refusal
  survivor.absent = !isHere
  const isNewToFight = state.fight && !byId(state.fight.fighters, who)
  if (isHere && isNewToFight && !survivor.isolated) placeInFight(state, who)
  return done(`${survivor.label} is ${isHere ? 'here' : 'away'} tonight`)
}

/** Writes a note, or changes one. The log never has its text. */
export function jot(state: Journey, command: CommandOf<'jot'>): Outcome {
  const written = byId(state.jots, command.jot.id)
  if (written) {
    assignChanged(written, command.jot)
    return done('A note is changed')
  }
  state.jots.push(command.jot)
  remember(state, { type: 'jot', id: command.jot.id })
  return done('A note is jotted')
}

export function eraseJot({ jots }: Journey, { id }: CommandOf<'erase-jot'>): Outcome {
  const index = jots.findIndex((one) => one.id === id)
  if (index < 0) return stale()
  jots.splice(index, 1)
  return done('A note is rubbed out')
}
