import { byId } from '@shared/core/by-id'
import type { Survivor } from '@shared/games/infection/match/state'
import { membersOf, whereabouts } from '@shared/games/infection/roster/state'
import { newSurvivor } from '@shared/games/infection/roster/traveller'
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'

type PaperProps = SheetProps<Infection>

export const rulingsOf = ({ campaign, match }: PaperProps) =>
  (match?.status === 'playing' ? match : campaign).rulings

/**
 * The living Survivors as they are now, with the wounds of a journey that is still open. A chosen
 * journey counts only while it is in play, as it is at its start.
 */
export function printedParty({ campaign, match, onlyId }: PaperProps): Survivor[] {
  const travellers = (match?.status === 'playing' && match.state?.survivors) || []
  const party: Survivor[] = []
  for (const member of membersOf(campaign.roster)) {
    const player = byId(campaign.players, member.playerId)?.name ?? ''
    const onTheRoad = byId(travellers, member.id) ?? whereabouts(campaign, member)?.survivor
    const isAlive = onTheRoad ? !onTheRoad.death : !member.dead
    if (onlyId ? member.id === onlyId : isAlive)
      party.push(onTheRoad ?? newSurvivor(member, player, party))
  }
  return party
}
