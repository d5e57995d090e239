import type { Hide, Privacy } from '../../core/privacy'
import { SURVIVAL_KIND, TEAM_KIND } from './collection'
import type { SurvivalCard } from './data/card'
import type { Team } from './roster/team'
import { survivalPiles } from './roster/team-edits'
import type { ProjectZ } from './types'

/** A hidden card loses its id too, which would give away a printed card such as Vending Machine. */
const inCard = (card: SurvivalCard, hide: Hide, playerId: string | null) =>
  hide(card, ['id', 'title', 'text'], playerId)

function inTeam(team: Team, hide: Hide, playerId: string | null): void {
  for (const card of survivalPiles(team).flat()) inCard(card, hide, playerId)
}

/** Survival cards are private while they are held. How many a team holds is not. */
export const PRIVACY: Privacy<ProjectZ> = {
  inRoster({ teams }, hide) {
    for (const { team, playerId } of Object.values(teams)) inTeam(team, hide, playerId)
  },
  inMatch({ sides }, hide) {
    for (const { survival, playerId } of sides) {
      for (const { card, state } of survival) if (state === 'held') inCard(card, hide, playerId)
    }
  },
  inItems: {
    // A title that is typed as a card is dealt goes into the collection too.
    [SURVIVAL_KIND.id]: (card: SurvivalCard, hide) => hide(card, ['title', 'text'], null),
    [TEAM_KIND.id]: (team: Team, hide) => inTeam(team, hide, null),
  },
}
