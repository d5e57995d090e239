import { byId } from '../../../core/by-id'
import { kitOf } from './items'
import { withGrowth, type SurvivorSheet } from './sheet'

/**
 * The sheet to save to the roster after an edit in a journey. A reopened journey holds an old copy
 * of the Survivor, so today's kit, growth and newer lines are kept.
 */
export function forRoster(
  edited: SurvivorSheet,
  traveller: SurvivorSheet,
  now: SurvivorSheet,
): SurvivorSheet {
  const unknown = <Line extends { id: string }>(lines: Line[], known: Line[]) =>
    lines.filter(({ id }) => !byId(known, id))
  return {
    ...withGrowth(edited, now.grown),
    ...kitOf(now),
    goals: [...edited.goals, ...unknown(now.goals, traveller.goals)],
    secrets: [...edited.secrets, ...unknown(now.secrets, traveller.secrets)],
  }
}
