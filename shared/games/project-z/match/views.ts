import { explainSum } from '../../../core/source'
import type { Rulings } from '../rulings'
import { markersOf, profilesOf } from './lookups'
import { hasEscalated, waveNow } from './rules/phases'
import { scoresOf } from './rules/score'
import { PHASE_NAMES, type Fight } from './state'
import { instructions } from './words/prompts'

export function progress({ turn, phase, scenario }: Fight): string {
  if (phase === 'count-up') return PHASE_NAMES[phase]
  return `Turn ${turn} of ${scenario.schedule.length} · ${PHASE_NAMES[phase]}`
}

/** All that lies open on the table. */
export function publicView(fight: Fight, rulings: Rulings) {
  const { scenario, loot, turn, phase, active } = fight
  const scores = scoresOf(fight, rulings)
  return {
    scenario,
    loot,
    turn,
    phase,
    active,
    instructions: instructions(fight, rulings),
    wave: waveNow(fight, rulings),
    escalated: hasEscalated(fight),
    sides: fight.sides.map(({ name, player, zone, grit }, side) => ({
      name,
      player,
      zone,
      grit,
      score: scores[side]?.total ?? 0,
      why: scores[side] ? explainSum(scores[side]) : '',
      fighters: profilesOf(fight, side).map(({ id, known, held, fighter }) => ({
        number: fighter.number,
        label: known,
        ...(fighter.photo && { photo: fighter.photo }),
        held,
        health: fighter.health,
        hasLoot: markersOf(fight, id).length > 0,
      })),
    })),
  }
}

export type PublicView = ReturnType<typeof publicView>
