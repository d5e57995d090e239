import type { Match } from '../../core/game'
import type { PlayerView } from '../../core/phone'
import type { ReportTable } from '../../core/report'
import { listed } from '../../core/words'
import { gameOf } from '../../games/list'
import type { Past } from '../../journal/contents'
import { finishedMatches, matchesInPlay, planOf, type Campaign } from '../campaign'
import { headline, playerName } from '../headline'
import { shortTable } from '../reports/board'
import { stateSeenBy, viewSeenBy } from '../reports/seen'
import { viewOf } from '../view'
import { newsFor, type News } from './news'
import { latestAction, undoable } from './own-actions'
import { actorOf } from './permit'

export interface OwnMatch extends PlayerView {
  type: 'match'
  id: string
  title: string
  progress: string
  /** From the game's `stepOf`. A tap carries it back. */
  step: string
  news: News[]
}

export interface Between {
  type: 'between'
  next: string
  /** How the player's last match ended. */
  last: { title: string; headline: string } | null
  standings: ReportTable | null
  /** From the game's `sheetFor`. */
  sheet: unknown
}

/** All that one player's phone is told of the campaign. */
export type SeatView = (OwnMatch | Between) & {
  latest: ReturnType<typeof latestAction>
  /** What the player's Undo would take back. */
  undo: { seq: number; text: string } | null
}

function nextFor(campaign: Campaign, playerId: string): string {
  if (campaign.ended) return 'The campaign is over'
  const planned = planOf(campaign).find(({ playerIds }) => playerIds.includes(playerId))
  if (!planned) return gameOf(campaign).whatIsNext(viewOf(campaign, 'recent'))
  const players = listed(planned.playerIds.map((id) => playerName(campaign, { playerId: id })))
  return planned.title ? `${planned.title}: ${players}` : players
}

function between(campaign: Campaign, playerId: string): Between {
  const hasPlayed = ({ result }: Match) => result?.sides.some((side) => side.playerId === playerId)
  const last = finishedMatches(campaign).findLast(hasPlayed)
  return {
    type: 'between',
    next: nextFor(campaign, playerId),
    last: last?.result ? { title: last.title, headline: headline(campaign, last.result) } : null,
    standings: shortTable(campaign),
    sheet: gameOf(campaign).phone.sheetFor(viewSeenBy(playerId, campaign, 'recent'), playerId),
  }
}

/** A phone follows the latest unfinished match that its player is in. */
function ownMatch(past: Past<Campaign>, playerId: string): OwnMatch | null {
  const campaign = past.contents.state
  const game = gameOf(campaign)
  for (const match of matchesInPlay(campaign).toReversed()) {
    const { id, title, rulings } = match
    const state = stateSeenBy(playerId, campaign, match)
    const view = game.phone.viewFor(state, rulings, playerId, match.written)
    if (!view) continue
    const progress = view.progress ?? game.progress(state)
    const news = newsFor(past, id, playerId)
    return { type: 'match', id, title, step: game.phone.stepOf(state), ...view, progress, news }
  }
  return null
}

export function seatView(past: Past<Campaign>, playerId: string): SeatView {
  const campaign = past.contents.state
  const actor = actorOf(playerId)
  const match = ownMatch(past, playerId)
  const [own] = undoable(past, actor, match?.id ?? null)
  return {
    ...(match ?? between(campaign, playerId)),
    latest: latestAction(past, actor),
    undo: own ? { seq: own.seq, text: own.text } : null,
  }
}
