import type { Outcome } from '../../../core/outcome'
import type { Command, Context } from './commands'
import { attack } from './rules/attack'
import {
  correctFighter,
  correctMarker,
  correctMissingMarker,
  correctSide,
  correctTurn,
  correctWeapons,
} from './rules/corrections'
import { loseHope, regainGrit, spendGrit } from './rules/grit'
import { harm, recover } from './rules/harm'
import { pickUp, valueMarker } from './rules/loot'
import { escape, move } from './rules/movement'
import { whyNotTheseIds } from './rules/named-ids'
import { markObjective } from './rules/objectives'
import { reload } from './rules/reload'
import { scoreEvent } from './rules/score'
import { dealSurvivalCard, useSurvivalCard } from './rules/survival'
import { advance, takeInitiative } from './rules/turn'
import type { Fight } from './state'

function apply(fight: Fight, command: Command, context: Context): Outcome {
  switch (command.type) {
    case 'next':
    case 'skip':
      return advance(fight, command, context)
    case 'initiative':
      return takeInitiative(fight, command, context)
    case 'harm':
      return harm(fight, command, context)
    case 'recover':
      return recover(fight, command, context)
    case 'move':
      return move(fight, command, context)
    case 'escape':
      return escape(fight, command, context)
    case 'pick-up':
      return pickUp(fight, command, context)
    case 'value-marker':
      return valueMarker(fight, command, context)
    case 'attack':
      return attack(fight, command, context)
    case 'reload':
      return reload(fight, command, context)
    case 'spend-grit':
      return spendGrit(fight, command, context)
    case 'regain-grit':
      return regainGrit(fight, command, context)
    case 'all-hope-lost':
      return loseHope(fight, command, context)
    case 'survival':
      return useSurvivalCard(fight, command)
    case 'deal-survival':
      return dealSurvivalCard(fight, command)
    case 'objective':
      return markObjective(fight, command)
    case 'add-marker':
      return correctMissingMarker(fight, command)
    case 'correct-marker':
      return correctMarker(fight, command, context)
    case 'correct-fighter':
      return correctFighter(fight, command)
    case 'correct-weapons':
      return correctWeapons(fight, command)
    case 'correct-side':
      return correctSide(fight, command)
    case 'correct-turn':
      return correctTurn(fight, command)
  }
}

export function play(fight: Fight, command: Command, context: Context): Outcome {
  const unknown = whyNotTheseIds(fight, command)
  if (unknown) return unknown
  const wasCounting = fight.phase === 'count-up'
  const outcome = apply(fight, command, context)
  // A correction at the count-up changes the final score, so the report's chart needs it again.
  if (outcome.ok && wasCounting && fight.phase === 'count-up') {
    outcome.events.push(scoreEvent(fight, context.rulings, 'End'))
  }
  return outcome
}
