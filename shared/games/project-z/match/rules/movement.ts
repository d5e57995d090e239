import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { has } from '../../data/traits'
import type { CommandOf, Context } from '../commands'
import { escapeWords, profileOf, turnName } from '../lookups'
import type { Fight } from '../state'
import { cowardPrompt, payGrit, whyNotPayGrit } from './grit'
import { whyNotAct } from './in-play'

export const driverRefusal = () =>
  refuse('Members and Prospects', 'A bike driver cannot move and shoot in one turn.')

/** Whether the miniature has such a move at all, and has not used it up this turn. */
export function whyNotHaveMove(fight: Fight, command: CommandOf<'move'>): Objection {
  const profile = profileOf(fight, command.fighter)
  const { fighter, traits, label } = profile
  if (command.how === 'move' && fighter.moved) return stale()
  const absent = whyNotAct(fight, profile)
  if (absent) return absent
  if (command.how === 'run') {
    if (!has(traits, 'Run')) return refuse('Run', `${label} does not have Run.`)
    if (fighter.acted) return refuse('Run', `${label} has already shot or run this turn.`)
  }
  if (command.how === 'maverick' && !has(traits, 'Maverick')) {
    return refuse('Maverick', `${label} does not have Maverick.`)
  }
  return null
}

export function whyNotMove(fight: Fight, command: CommandOf<'move'>): Objection {
  const objection = whyNotHaveMove(fight, command)
  if (objection) return objection
  const { fighter, side } = profileOf(fight, command.fighter)
  if (fighter.driver && fighter.acted === 'shot') return driverRefusal()
  return command.how === 'maverick' ? whyNotPayGrit(side) : null
}

/** Movement: one move a turn. Run takes the place of a shot, and a Maverick move costs 1 Grit. */
export function move(fight: Fight, command: CommandOf<'move'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotMove(fight, command))
  if (refusal) return refusal
  const { fighter, side, name } = profileOf(fight, command.fighter)
  fighter.moved = true
  switch (command.how) {
    case 'move':
      return done(`${name} moves`)
    case 'run':
      fighter.acted = 'ran'
      return done(`${name} runs 4″ in place of a shot`)
    case 'maverick':
      payGrit(side)
      return done(`${name} spends 1 Grit on an extra move${cowardPrompt(fight, fighter.side)}`)
  }
}

export function whyNotEscape(fight: Fight, command: CommandOf<'escape'>): Objection {
  if (!escapeWords(fight)) return impossible('This scenario has no exit or safe zone.')
  const profile = profileOf(fight, command.fighter)
  return profile.fighter.escaped ? stale() : whyNotAct(fight, profile)
}

/** A miniature leaves by a Breakthrough's exit, or reaches the safe zone. */
export function escape(fight: Fight, command: CommandOf<'escape'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotEscape(fight, command))
  if (refusal) return refusal
  const { fighter, name } = profileOf(fight, command.fighter)
  fighter.escaped = true
  const text = `${name} is ${escapeWords(fight)?.toLowerCase()}`
  return done(text, { type: 'moment', when: turnName(fight), text })
}
