import { matchOf, type Campaign } from '@shared/campaign/campaign'
import { afterGameOf } from '@shared/campaign/ledger/ledger'

export const afterGamePath = (matchId: string): string => `/campaign/after/${matchId}`

/** Where a tracker leads once its match is no longer in play. */
export function pathAfter(campaign: Campaign, matchId: string): string {
  const match = matchOf(campaign, matchId)
  return match && afterGameOf(campaign, match) ? afterGamePath(matchId) : '/campaign/overview'
}
