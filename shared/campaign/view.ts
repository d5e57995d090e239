import type { CampaignView, GameTypes } from '../core/game'
import { matchesOf, playersOf, rulingsOf, type Campaign } from './campaign'
import { rosterOf } from './ledger/ledger'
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
