import type { CampaignView, GameTypes } from '../core/game'
import type { HistoryKey } from '../core/history-key'
import { isEqual } from '../core/is-equal'
import { matchesOf, playersOf, rulingsOf, type Campaign } from './campaign'
import { isLast } from './ledger/history'
import { rosterOf, rulingsAt, settledBefore } from './ledger/ledger'
import { storyToCome } from './season/progress'

/** A campaign as its game sees it. */
export function viewOf<T extends GameTypes>(
  campaign: Campaign<T>,
  part?: 'whole' | 'recent',
): CampaignView<T> {
  return {
    title: campaign.title,
    rulings: rulingsOf(campaign),
    roster: rosterOf(campaign, part),
    players: playersOf(campaign),
    matches: matchesOf(campaign),
    nextScenarioId: storyToCome(campaign)[0] ?? null,
  }
}

/** The campaign with its roster and rulings as they were just before a place in its history. */
export function viewBefore<T extends GameTypes>(
  campaign: Campaign<T>,
  key: HistoryKey,
): CampaignView<T> {
  const view = viewOf(campaign)
  const isNew = view.matches.every(({ historyKey }) => !isEqual(historyKey, key))
  if (isNew && isLast(campaign, key)) return view
  return { ...view, roster: settledBefore(campaign, key).roster, rulings: rulingsAt(campaign, key) }
}
