import { explainSum } from '../../../core/source'
import type { Rulings } from '../rulings'
import { markersOf, profilesOf } from './lookups'
import { hasEscalated, waveNow } from './rules/phases'
import { scoresOf } from './rules/score'
import { PHASE_NAMES, type Fight } from './state'
import { promptTexts } from './words/prompts'

export function progress({ turn, phase, scenario }: Fight): string {
  if (phase === 'count-up') return PHASE_NAMES[phase]
  return `Turn ${turn} of ${scenario.schedule.length} · ${PHASE_NAMES[phase]}`
}

/** Each side's score if the game ended now, and what the map shows of the zombies. */
export const tableView = (fight: Fight, rulings: Rulings) => ({
  scores: scoresOf(fight, rulings),
  wave: waveNow(fight, rulings),
  escalated: hasEscalated(fight),
})

/** What the table display shows. It holds no Survival card, since those are private. */
export function publicView(fight: Fight, rulings: Rulings) {
  const { scenario, loot, turn, phase, active } = fight
  const { scores, ...map } = tableView(fight, rulings)
  return {
    scenario,
    loot,
    turn,
    phase,
    active,
    instructions: promptTexts(fight, rulings),
    ...map,
    sides: fight.sides.map(({ name, player, zone, grit }, side) => ({
      name,
      player,
      zone,
      grit,
      score: scores[side]?.total ?? 0,
      why: scores[side] ? explainSum(scores[side]) : '',
      fighters: profilesOf(fight, side).map(({ id, number, known, held, fighter }) => ({
        number,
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
