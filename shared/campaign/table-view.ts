import type { Match } from '../core/game'
import type { Campaign } from './campaign'
import { gameOf } from './games'
import { headline } from './headline'
import type { TableView } from './ipc'

export function tableView(campaign: Campaign, match: Match): TableView | null {
  if (match.state === null || match.status === 'abandoned') return null
  return {
    campaignTitle: campaign.title,
    game: campaign.game,
    matchTitle: match.title,
    headline: match.result && headline(campaign, match.result),
    view: gameOf(campaign).publicView(match.state, match.rulings),
  }
}
