import { distinctNames } from '@shared/core/words'
import type { Roster } from '@shared/games/project-z/roster/state'
import type { GameSheet } from '@renderer/kit/contract'

/** The teams that can be printed alone. It is loaded at launch, so it imports no rule. */
export const printedTeams: GameSheet['subjects'] = ({ campaign }) => {
  const teams = Object.values((campaign.roster as Roster).teams)
    .sort((a, b) => a.number - b.number)
    .map(({ team }) => team)
  const names = distinctNames(teams.map(({ name }) => name))
  return teams.map(({ id, name }, index) => ({ id, name: names[index] ?? name }))
}
