import type { Season, ToldMatch } from '@shared/campaign/reports/story'
import { outcomeText, storyOf } from '@shared/games/project-z/match/words/story'
import type { ProjectZ } from '@shared/games/project-z/types'
import { aboutMatch } from '@renderer/kit/story-props'

/** What a game's report shows, on screen and on paper. */
export function tell({ campaign }: Season<ProjectZ>, told: ToldMatch<ProjectZ>) {
  const { match, sides, events } = told
  const { teams, ...story } = storyOf(match, campaign, sides, events)
  const named = sides.map((side) => ({ ...side, label: side.label || side.name }))
  return {
    ...story,
    about: aboutMatch(told),
    outcome: match.result ? outcomeText(named) : 'As it stands',
    sides: named.flatMap((side, index) => {
      const team = teams[index]
      return team ? { ...side, ...team, outcome: match.result ? side.outcome : '' } : []
    }),
  }
}
