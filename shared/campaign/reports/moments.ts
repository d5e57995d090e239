import type { Match } from '../../core/game'
import type { Entrant } from '../../core/ledger'
import type { Honour } from '../../core/report'
import type { TableMoment } from '../../core/table-moment'
import { listed } from '../../core/words'
import { gameOf } from '../../games/list'
import { matchOf, type Campaign } from '../campaign'
import { standings } from '../season/standings'
import { viewOf } from '../view'
import { publicMatch } from './seen'
import { hasAPlace } from './standings-table'
import { seasonOf, toldMatch, type TableRow, type ToldSide } from './story'

export interface ResultMoment<View = unknown> extends TableMoment {
  type: 'result'
  campaignTitle: string
  title: string
  sides: ToldSide[]
  /** The teams or characters that the sides played, as they are now. */
  entrants: Entrant[]
  /** The game's public view of the match. Null if it was played without the app. */
  view: View | null
  /** "Cleo now leads", if the result has changed the top of the table. */
  news: string | null
}

export interface EndMoment extends TableMoment {
  type: 'end'
  campaignTitle: string
  top: Honour
  /** The first rows of the table. */
  table: TableRow[]
  /** What the champions last played or, where all play on one side, everyone. */
  entrants: Entrant[]
}

const MAX_ROWS = 6

function newLeaders(before: Campaign, after: Campaign): string | null {
  const [old, now = []] = [before, after].map((campaign) =>
    standings(campaign).flatMap((row) => (row.place === 1 && hasAPlace(row) ? row.name : [])),
  )
  if (gameOf(after).isCooperative || !now.length || String(old) === String(now)) return null
  return `${listed(now)} ${now.length > 1 ? 'share the lead' : 'now leads'}`
}

function resultMoment(before: Campaign, after: Campaign, match: Match): ResultMoment {
  const { match: seen, sides } = toldMatch(after, match, [])
  const entrants = gameOf(after)
    .entrants(viewOf(after))
    .filter(({ id }) => sides.some(({ entrantId }) => entrantId === id))
  return {
    type: 'result',
    campaignTitle: after.title,
    title: match.title,
    sides,
    entrants,
    view: seen.state === null ? null : gameOf(after).publicView(seen.state, seen.rulings),
    news: newLeaders(before, after),
  }
}

function endMoment(campaign: Campaign): EndMoment {
  const game = gameOf(campaign)
  const { top, table, campaign: view } = seasonOf(campaign)
  const placed = table.filter(hasAPlace)
  const isAChampions = ({ id }: Entrant) =>
    placed.some((row) => row.place === 1 && row.entrantId === id)
  const entrants = game.entrants(view).filter((one) => game.isCooperative || isAChampions(one))
  return {
    type: 'end',
    campaignTitle: campaign.title,
    top,
    table: placed.slice(0, MAX_ROWS),
    entrants,
  }
}

/** What one action brought about for the table display. `matchId` is the match that it concerns. */
export function momentsOf(
  before: Campaign,
  after: Campaign,
  matchId: string | null,
): TableMoment[] {
  if (after.ended && !before.ended) return [endMoment(after)]
  const was = matchOf(before, matchId)
  const now = matchOf(after, matchId)
  if (now?.status === 'finished' && !was?.result) return [resultMoment(before, after, now)]
  if (was?.status !== 'playing' || now?.status !== 'playing') return []
  const old = publicMatch(before, was).state
  return gameOf(after).moments(old, publicMatch(after, now).state, now.rulings)
}
