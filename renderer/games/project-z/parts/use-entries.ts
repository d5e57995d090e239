import type { NewEntry } from '@shared/games/project-z/roster/entries'
import type { ProjectZ } from '@shared/games/project-z/types'
import { newId, useCampaign } from '@renderer/kit/use-campaign'

/** Puts an advance, a purchase or a change by hand in a team's ledger. */
export function useEntries() {
  const { editRoster } = useCampaign<ProjectZ>()
  return (teamId: string, entry: NewEntry) =>
    editRoster({ type: 'enter', entry: { ...entry, id: newId(), teamId } })
}
