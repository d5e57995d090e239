import {
  corrected,
  done,
  impossible,
  stale,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import type { CommandOf } from '../commands'
import { sideOf } from '../lookups'
import type { Fight } from '../state'

export function whyNotUseSurvivalCard(fight: Fight, command: CommandOf<'survival'>): Objection {
  const held = sideOf(fight, command.side).survival[command.slot]
  if (!held) return impossible('That Survival card is not in this game.')
  return held.state === command.state ? stale() : null
}

/** A Survival card is played, cancelled by a Combat card, or taken back by hand. */
export function useSurvivalCard(fight: Fight, command: CommandOf<'survival'>): Outcome {
  const refusal = whyNotUseSurvivalCard(fight, command)
  if (refusal) return refusal
  const { survival, name } = sideOf(fight, command.side)
  const held = survival[command.slot]!
  held.state = command.state
  if (held.state === 'held') return corrected(`${name} takes back a Survival card`)
  return done(`${name}: ${held.card.title} is ${held.state}`)
}

/** Notes a Survival card that was dealt at the table. Its title stays out of the log. */
export function dealSurvivalCard(fight: Fight, command: CommandOf<'deal-survival'>): Outcome {
  const side = sideOf(fight, command.side)
  side.survival.push({ card: command.card, bearer: '', state: 'held' })
  return done(`${side.name} notes a Survival card`)
}
