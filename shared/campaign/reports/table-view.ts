import type { Match } from '../../core/game'
import type { Redraws } from '../../core/portrait'
import type { Showing } from '../../core/showing'
import type { TableMoment } from '../../core/table-moment'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import { winners } from '../headline'
import { boardOf, type Board } from './board'
import { publicMatch } from './seen'

/** All that the table display is sent. */
export interface TableView extends Partial<Showing> {
  campaignTitle: string
  game: string
  matchTitle: string
  /** Who won, once the match is finished. Everyone's scores would not fit on its line. */
  headline: string | null
  /** The view is the wizard's, for the game's `setupDisplay`. */
  isSetup?: true
  /** Null between matches. */
  view: unknown
  /** What was last done in the match, in the log's words. */
  latest?: string | null
  /** What has the whole screen for now. */
  shown?: { key: string; moment: TableMoment }
  redraws?: Redraws | undefined
  /** What is shown once no match is in play. */
  board?: Board
}

const frameOf = ({ title, game, redraws }: Campaign) => ({ campaignTitle: title, game, redraws })

export function tableView(campaign: Campaign, match: Match): TableView | null {
  if (match.state === null || match.status === 'abandoned') return null
  const { state, rulings, written } = publicMatch(campaign, match)
  return {
    ...frameOf(campaign),
    matchTitle: match.title,
    headline: match.result && winners(campaign, match.result),
    view: gameOf(campaign).publicView(state, rulings, written),
  }
}

export const setupView = (campaign: Campaign, view: unknown): TableView => ({
  ...frameOf(campaign),
  matchTitle: 'Setting up',
  headline: null,
  isSetup: true,
  view,
})

/** The board, with the result that was just reached if there is one. */
export function betweenMatches(campaign: Campaign, last?: Match | null): TableView {
  const shown = last ? tableView(campaign, last) : null
  const frame = shown ?? {
    ...frameOf(campaign),
    matchTitle: campaign.title,
    headline: null,
    view: null,
  }
  return { ...frame, board: boardOf(campaign) }
}
