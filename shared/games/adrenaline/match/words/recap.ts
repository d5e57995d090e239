import type { ReportEvent } from '../../../../core/report'
import type { Sum } from '../../../../core/source'
import { listed } from '../../../../core/words'
import type { Rulings } from '../../rulings'
import { describeAwards, pointsOf, scoreBoard } from '../rules/scoring'
import { nameOf, turnName, type Arena, type Killed } from '../state'

/** What happened as a turn ended, for the log and the report. */
export interface TurnEnding {
  turn: number
  seat: number
  /** What Venom did to each poisoned character, in words. */
  venomHits: string[]
  kills: Killed[]
  next: 'turn' | 'frenzy' | 'final-scoring'
}

const NEXT_WORDS = { frenzy: 'The final frenzy begins', 'final-scoring': 'On to final scoring' }

export function describeEnding(state: Arena, { seat, venomHits, kills, next }: TurnEnding): string {
  const lines = [`${nameOf(state, seat)}’s turn ends`]
  if (venomHits.length) lines.push(`Venom hits ${listed(venomHits)}`)
  for (const kill of kills) {
    lines.push(
      `Points for killing ${nameOf(state, kill.victim)}: ${describeAwards(state, scoreBoard(kill))}`,
    )
  }
  if (next !== 'turn') lines.push(NEXT_WORDS[next])
  return lines.join('. ')
}

const scoreEvent = (when: string, sums: Sum[]): ReportEvent => ({
  type: 'score',
  when,
  scores: sums.map(({ total }) => total),
})

/** In scoring only the turns between killshots are not entered, so their numbers are not known. */
export const whenOf = (state: Arena, turn: number, killshots: number): string =>
  state.tracking === 'hits' ? turnName(turn) : `Killshot ${killshots}`

export function endingEvents(
  state: Arena,
  { turn, kills, next }: TurnEnding,
  rulings: Rulings,
): ReportEvent[] {
  const when = whenOf(state, turn, state.killed.length)
  const events = kills.map(({ victim, killer, overkill }): ReportEvent => {
    const by = `${nameOf(state, killer)}${overkill ? ' (overkill)' : ''}`
    return { type: 'casualty', when, who: nameOf(state, victim), by }
  })
  if (next === 'frenzy') events.push({ type: 'moment', when, text: NEXT_WORDS.frenzy })
  return [...events, scoreEvent(when, pointsOf(state, rulings, false))]
}

export const finalScoreEvent = (state: Arena, rulings: Rulings): ReportEvent =>
  scoreEvent('Final', pointsOf(state, rulings, true))
