import type { Command } from '../commands'
import { escapeWords, killerName } from '../lookups'
import type { Fight } from '../state'
import { fateOffers } from './offers'

export interface FighterOutcome {
  label: string
  /** For a death: who did it, or nothing if that is not asked. */
  killer?: string
  command: Command
}

const SHOCKS = { melee: 'Shocked in melee', shooting: 'Shocked by a shot' }

/** All that may be said to have happened to a miniature, in the words of its buttons. */
export function outcomesOf(fight: Fight, fighter: number): FighterOutcome[] {
  const { shocks, deaths, canRecover, canEscape } = fateOffers(fight, fighter)
  const outcomes: FighterOutcome[] = canRecover
    ? [{ label: 'Recovers', command: { type: 'recover', fighter } }]
    : shocks.map((command) => ({
        label: shocks.length > 1 ? SHOCKS[command.from] : 'Shocked',
        command,
      }))
  for (const command of deaths) {
    const killer = killerName(fight, command.by)
    outcomes.push({ label: killer ? `Slain by ${killer}` : 'Slain', killer, command })
  }
  if (canEscape) {
    outcomes.push({ label: escapeWords(fight) ?? '', command: { type: 'escape', fighter } })
  }
  return outcomes
}
