import { computed, type Ref } from 'vue'
import type { Match } from '@shared/core/game'
import type { Amendment } from '@shared/games/project-z/hold-out/amendments'
import type { NewEntry } from '@shared/games/project-z/roster/entries'
import { inFull } from '@shared/games/project-z/roster/lineups'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import { shareWithin } from '@renderer/ui/share-within'
import { useEntries } from '../parts/use-entries'

type WithoutTeam<One> = One extends unknown ? Omit<One, 'teamId'> : never

function createAfterGame(match: Ref<Match<ProjectZ>>, shown: Ref<ListedTeam>) {
  const { campaign, amend, editRoster } = useCampaign<ProjectZ>()
  const enter = useEntries()
  const team = computed(() => shown.value.team)
  return {
    team,
    books: computed(() => shown.value.books),
    rulings: computed(() => campaign.value.rulings),
    game: computed(() => {
      const { id, aftermath } = match.value
      return { id, aftermath: inFull(aftermath!, id, campaign.value.roster) }
    }),
    hasFacts: computed(() => !!match.value.state || !!match.value.facts?.table),
    /** Advances and purchases are made from how the team stands now, so only after its last game. */
    isLatest: computed(() => shown.value.books.lastGameId === match.value.id),
    amend: (amendment: WithoutTeam<Amendment>) =>
      amend(match.value.id, { ...amendment, teamId: team.value.id }),
    enter: (entry: NewEntry) => enter(team.value.id, entry),
    takeBack: (entryId: string) =>
      editRoster({ type: 'take-back', teamId: team.value.id, entryId }),
  }
}

/** The finished game and the team on show, for the screen's steps. */
export const [provideAfterGame, useAfterGame] = shareWithin(createAfterGame)
