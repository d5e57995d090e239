import type { ReportEvent } from '../../../../core/report'
import type { Rulings } from '../../rulings'
import type { Command } from '../commands'
import { living, momentOf, remember } from '../lookups'
import { scoreEvent } from '../result'
import { isInFight, type Journey, type Survivor } from '../state'
import { closeFight, whyOver } from './fight/fights'
import { takeIdleGoes } from './fight/rounds'

/** Takes the goes that need no choice, ends the Fight if it is over, and returns the log text. */
export function carryFightOn(state: Journey, rulings: Rulings): string[] {
  if (!isInFight(state)) return []
  const told = whyOver(state) ? [] : takeIdleGoes(state, rulings)
  const over = whyOver(state)
  return over ? [...told, closeFight(state, state.fight, over)] : told
}

/** How things stood before a command. */
interface Before {
  alive: Survivor[]
  when: string
  wasFighting: boolean
}

export const noteBefore = (state: Journey): Before => ({
  alive: living(state),
  when: momentOf(state),
  wasFighting: isInFight(state),
})

/** Keeps each new death for the recap. */
export function rememberDeaths({ alive }: Before, state: Journey): void {
  for (const { id, death } of alive) if (death) remember(state, { type: 'death', who: id })
}

/**
 * The report's events for a command: each death, and the kills when a Round, a Fight or the journey
 * has ended.
 */
export function eventsSince(before: Before, state: Journey, command: Command): ReportEvent[] {
  const deaths = before.alive.flatMap(({ label, death }): ReportEvent[] =>
    death ? [{ type: 'casualty', who: label, ...death }] : [],
  )
  const endsRound = command.type === 'round' && command.round > 1
  const endsFight = before.wasFighting && !state.fight
  return endsRound || endsFight || state.ending
    ? [...deaths, scoreEvent(state, before.when)]
    : deaths
}
