import { hasSurvivorRules } from '../../data/factions'
import type { Rulings } from '../../rulings'
import { escalatesAtStart, spawnSchedule, waveSize } from '../../scenarios/spawns'
import { countInPlay, sideOf, zombieSide } from '../lookups'
import { Phase, type Fight } from '../state'

export const isLastTurn = ({ turn, scenario }: Fight): boolean => turn >= scenario.schedule.length

/** The phases run in order. Upkeep leads to the next turn, and the last one to the count-up. */
export function nextPhase(fight: Fight): Phase {
  if (fight.phase === 'upkeep' && !isLastTurn(fight)) return 'initiative'
  return Phase.options[Phase.options.indexOf(fight.phase) + 1] ?? 'count-up'
}

/** Nobody rolls in a solo game, or in a Breakthrough's first turn. */
export const isInitiativeFixed = (fight: Fight): boolean =>
  fight.sides.length === 1 || (fight.turn === 1 && fight.scenario.scoring === 'breakthrough')

/** Escalation: the entry points flip now. */
export const isEscalating = ({ scenario, turn, phase }: Fight): boolean =>
  turn === scenario.escalation && phase === (escalatesAtStart(scenario) ? 'initiative' : 'upkeep')

export function hasEscalated({ scenario, turn, phase }: Fight): boolean {
  if (scenario.escalation === null || turn < scenario.escalation) return false
  return turn > scenario.escalation || phase === 'upkeep' || escalatesAtStart(scenario)
}

/** The zombies to place now at each entry point, or null if this is no time for any. */
export function waveNow(fight: Fight, rulings: Rulings): number[] | null {
  const waves = spawnSchedule(fight.scenario, rulings)[fight.turn - 1]
  if (!waves || zombieSide(fight) !== null) return null
  if (fight.phase === 'upkeep') return waves.upkeep
  return fight.phase === 'initiative' && waveSize(waves.start) ? waves.start : null
}

/** Numbers: Survivors with 8 or more miniatures in play draw an extra Combat card. */
export const hasNumbers = (fight: Fight, side: number): boolean =>
  hasSurvivorRules(sideOf(fight, side).faction) && countInPlay(fight, side) >= 8
