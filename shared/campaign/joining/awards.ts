import { adjustmentsOf, fixturesOf, type Campaign } from '../campaign'
import { FROM_A_SHEET } from '../ledger/imported'
import type { Outset } from './twins'
import type { JoinWriter } from './writer'

/** The walkovers, and the bonuses and penalties that were imported, each with what it says. */
function awardsIn(campaign: Campaign) {
  const walkovers = fixturesOf(campaign).flatMap(({ id, roundId, playerIds, settlement }) =>
    settlement?.type === 'walkover'
      ? {
          id,
          type: 'unplan' as const,
          says: [roundId, settlement.winnerId, playerIds.toSorted()].join(),
        }
      : [],
  )
  const adjustments = adjustmentsOf(campaign).flatMap(({ id, playerId, points, reason }) =>
    id.startsWith(FROM_A_SHEET)
      ? { id, type: 'remove-adjustment' as const, says: [playerId, points, reason].join() }
      : [],
  )
  return [...walkovers, ...adjustments]
}

/** One sheet that was imported in both copies must not give its points twice. Run it after players are merged. */
export function removeRepeatedAwards(writer: JoinWriter, { ours, theirs }: Outset): void {
  const awards = awardsIn(writer.state)
  const notIn = ({ fixtures, adjustments }: Campaign) =>
    awards.filter(({ id }) => !fixtures[id] && !adjustments[id])
  const onlyOurs = notIn(theirs)
  for (const { id, type, says } of notIn(ours)) {
    const at = onlyOurs.findIndex((one) => one.id !== id && one.says === says)
    if (at < 0) continue
    onlyOurs.splice(at, 1)
    writer.run({ type, id })
  }
}
