import { gameOf } from '../../games/list'
import { matchesOf, playersOf, type Campaign } from '../campaign'
import { standings } from '../season/standings'
import { publicMatch } from './seen'
import { hasAPlace } from './standings-table'

/** What the home screen and `check` say of a campaign. */
export interface Summary {
  title: string
  game: string
  archived: boolean
  ended: boolean
  players: string[]
  finished: number
  unfinished: string[]
  leaders: string[]
}

export function summarise(campaign: Campaign): Summary {
  const matches = matchesOf(campaign)
  return {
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
  }
}
