import { byId } from '../../../core/by-id'
import type { Match } from '../../../core/game'
import type { ProjectZ } from '../types'
import { SCENARIOS } from './built-in'
import type { Scenario } from './scenario'

/** The guide links its first six scenarios. */
const STORY = SCENARIOS.slice(0, 6)

/** Version 1 knew a typed-in result's scenario only by its title, so these must never be reworded. */
const STORED_TITLES = [
  'Dancing in the Streets',
  'Parking Lot',
  'Town Square',
  'High Street Shoot Out',
  'Breakthrough',
  'Last Stand',
]

export const story = {
  scenarioIds: STORY.map(({ id }) => id),
  scenarioOf: ({ state, scenarioId, title }: Match<ProjectZ>): string | null =>
    state?.scenario.id ?? scenarioId ?? STORY[STORED_TITLES.indexOf(title)]?.id ?? null,
}

interface Season {
  matches: Match<ProjectZ>[]
  nextScenarioId: string | null
}

/** The story's next scenario. An open campaign goes on from its last, and after the sixth has none. */
export function dueScenario({ matches, nextScenarioId }: Season): Scenario | undefined {
  if (nextScenarioId) return byId(STORY, nextScenarioId)
  const chapters = matches
    .filter(({ status }) => status === 'finished')
    .map((match) => story.scenarioIds.indexOf(story.scenarioOf(match) ?? ''))
  return STORY[(chapters.findLast((chapter) => chapter >= 0) ?? -1) + 1]
}

/** The scenario that the wizard suggests. */
export const nextScenario = (season: Season): Scenario => dueScenario(season) ?? STORY[0]!
