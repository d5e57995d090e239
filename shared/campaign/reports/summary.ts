import type { Redraws } from '../../core/portrait'
import { gameOf } from '../../games/list'
import { matchesOf, playersOf, type Campaign } from '../campaign'
import { standings } from '../season/standings'
import { viewOf } from '../view'
import { publicMatch } from './seen'
import { hasAPlace } from './standings-table'
import { tableOf } from './story'

/** What the home screen and `check` say of a campaign. */
export interface Summary {
  /** Copies of one campaign share it. */
  id: string
  title: string
  game: string
  archived: boolean
  ended: boolean
  players: string[]
  finished: number
  unfinished: string[]
  leaders: string[]
  next: string
  /** The top of the table, each with what they last played. */
  top: { name: string; points: number; entrantId: string | null }[]
  /** The leader's team or, where all play on one side, everyone. The living come first. */
  faces: { id: string; isLost: boolean }[]
  /** The name of the leader's team. */
  team: string | null
  redraws: Redraws
}

const TOP_ROWS = 3

function glanceAt(
  campaign: Campaign,
): Pick<Summary, 'next' | 'top' | 'faces' | 'team' | 'redraws'> {
  const game = gameOf(campaign)
  const view = viewOf(campaign, 'recent')
  const top = tableOf(campaign).filter(hasAPlace).slice(0, TOP_ROWS)
  const entrants = game.entrants(view)
  const leading = entrants.find(({ id }) => id === top[0]?.entrantId) ?? entrants[0]
  const faces = (game.isCooperative ? entrants : [leading ?? []].flat())
    .flatMap(({ characters }) => characters.map(({ id, isLost }) => ({ id, isLost })))
    .sort((a, b) => Number(a.isLost) - Number(b.isLost))
  return {
    next: game.whatIsNext(view),
    top: top.map(({ name, points, entrantId }) => ({ name, points, entrantId })),
    faces,
    team: leading?.name ?? null,
    redraws: campaign.redraws ?? {},
  }
}

export function summarise(campaign: Campaign): Summary {
  const matches = matchesOf(campaign)
  return {
    id: campaign.id,
    title: campaign.title,
    game: campaign.game,
    archived: campaign.archived,
    ended: campaign.ended,
    players: playersOf(campaign).map((player) => player.name),
    finished: matches.filter((match) => match.status === 'finished').length,
    unfinished: matches
      .filter((match) => match.status === 'playing')
      .map((match) => publicMatch(campaign, match))
      .map(({ title, state }) => `${title} · ${gameOf(campaign).progress(state)}`),
    leaders: standings(campaign)
      .filter((row) => row.place === 1 && hasAPlace(row))
      .map((row) => row.name),
    ...glanceAt(campaign),
  }
}
