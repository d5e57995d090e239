import type { ReportEvent } from '../../../../core/report'
import type { Rulings } from '../../rulings'
import type { Command } from '../commands'
import { closeFight, whyOver } from './fight/fights'
import { takeIdleGoes } from './fight/rounds'
import { living, momentOf, remember } from '../lookups'
import { scoreEvent } from '../result'
import { isInFight, type Journey, type Survivor } from '../state'

/** Carries a Fight on to the next thing that needs someone, or to its end, and tells each step. */
export function carryFightOn(state: Journey, rulings: Rulings): string[] {
  if (!isInFight(state)) return []
  const told = whyOver(state) ? [] : takeIdleGoes(state, rulings)
  const over = whyOver(state)
  return over ? [...told, closeFight(state, state.fight, over)] : told
}

/** How things stood before a command. */
interface Stock {
  alive: Survivor[]
  when: string
  wasFighting: boolean
}

export const takeStock = (state: Journey): Stock => ({
  alive: living(state),
  when: momentOf(state),
  wasFighting: isInFight(state),
})

/** Keeps each new death for the recap. */
export function rememberDeaths({ alive }: Stock, state: Journey): void {
  for (const { id, death } of alive) if (death) remember(state, { type: 'death', who: id })
}

/**
 * For the report: who has died, and the kills whenever a Round, a Fight or the journey has
 * ended.
 */
export function eventsSince(before: Stock, state: Journey, command: Command): ReportEvent[] {
  const deaths = before.alive.flatMap(({ label, death }): ReportEvent[] =>
    death ? [{ type: 'casualty', who: label, ...death }] : [],
  )
  const endsRound = command.type === 'round' && command.round > 1
  const endsFight = before.wasFighting && !state.fight
  return endsRound || endsFight || state.ending
    ? [...deaths, scoreEvent(state, before.when)]
    : deaths
}
