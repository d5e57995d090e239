import { corrected, done, impossible, stale, type Outcome } from '../../../../core/outcome'
import type { CommandOf } from '../commands'
import { sideOf } from '../lookups'
import type { Fight } from '../state'

/** A Survival card is played, cancelled by a Combat card, or taken back by hand. */
export function useSurvivalCard(fight: Fight, command: CommandOf<'survival'>): Outcome {
  const { survival, name } = sideOf(fight, command.side)
  const held = survival[command.slot]
  if (!held) return impossible('That Survival card is not in this game.')
  if (held.state === command.state) return stale()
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
