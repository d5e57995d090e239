import type { Match } from '../../core/game'
import type { ReportTable } from '../../core/report'
import { gameOf } from '../../games/list'
import { finishedMatches, type Campaign } from '../campaign'
import { winners } from '../headline'
import { finalTable } from './closing'
import { publicMatch } from './seen'

/** All that the table display is sent. */
export interface TableView {
  campaignTitle: string
  game: string
  matchTitle: string
  /** Who won, once the match is finished. Everyone's scores would not fit on its line. */
  headline: string | null
  /** The view is the wizard's, for the game's `setupDisplay`. */
  isSetup?: true
  /** Null between matches. */
  view: unknown
  /** The top of the table, once no match is in play. */
  standings?: ReportTable
  /** The photo of the latest match's table, shown beside the standings. */
  photo?: string
}

export function tableView(campaign: Campaign, match: Match): TableView | null {
  if (match.state === null || match.status === 'abandoned') return null
  return {
    campaignTitle: campaign.title,
    game: campaign.game,
    matchTitle: match.title,
    headline: match.result && winners(campaign, match.result),
    view: gameOf(campaign).publicView(publicMatch(campaign, match).state, match.rulings),
  }
}

export const setupView = (campaign: Campaign, view: unknown): TableView => ({
  campaignTitle: campaign.title,
  game: campaign.game,
  matchTitle: 'Setting up',
  headline: null,
  isSetup: true,
  view,
})

const MAX_ROWS = 12

/** The table, with the result that was just reached if there is one. Null before any match is finished. */
export function betweenMatches(campaign: Campaign, last?: Match | null): TableView | null {
  const shown = last ? tableView(campaign, last) : null
  const latest = finishedMatches(campaign).at(-1)
  if (!latest) return shown
  const { photo } = last ?? latest
  const table = finalTable(campaign)
  // A co-operative game lists characters in the order of joining, so the last rows are those in
  // play.
  const rows = gameOf(campaign).isCooperative
    ? table.rows.slice(-MAX_ROWS)
    : table.rows.slice(0, MAX_ROWS)
  const frame = shown ?? {
    campaignTitle: campaign.title,
    game: campaign.game,
    matchTitle: table.title,
    headline: null,
    view: null,
  }
  return { ...frame, standings: { ...table, rows }, ...(photo && { photo }) }
}
