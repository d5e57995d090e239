import type { Match } from '../../core/game'
import { millisecondsOf } from '../../core/history-key'
import type { Character, Entrant } from '../../core/ledger'
import type { Redraws } from '../../core/portrait'
import { THE_TABLE } from '../../core/privacy'
import { gameOf } from '../../games/list'
import { finishedMatches, matchesInPlay, type Campaign } from '../campaign'
import { headline, playerName } from '../headline'
import { playedOf } from '../ledger/facts'
import { boardOf, resultOf, rowsOf, type Board, type BoardRow } from './board'
import { publicMatch, viewSeenBy } from './seen'
import { toldMatch } from './story'

/** One match, as the players at home are told it. */
export interface Episode extends Pick<Match, 'id' | 'startedAt' | 'notes' | 'photo'> {
  title: string
  round: string | null
  /** Null while it is in play. */
  headline: string | null
  sides: Board['results'][number]['sides']
  /** Newest first. */
  chapters: { title: string; text: string }[]
  fallen: { who: string; by: string }[]
}

/** All that the picture and the web page are given, so that nothing private can reach them. */
export interface Digest extends Pick<Board, 'heading' | 'tables'> {
  title: string
  game: string
  gameName: string
  rosterWord: string
  rows: BoardRow[]
  /** The matches of the latest evening that have a result, newest first. */
  lastNight: Episode[]
  /** Where a game tells one long story: how its last evening went. */
  previously: string[]
  teams: (Pick<Entrant, 'id' | 'name' | 'status'> & {
    player: string
    characters: (Character & { isLost: boolean; photo?: string | undefined })[]
  })[]
  /** Newest first. */
  story: Episode[]
  redraws: Redraws
}

export interface ShareJob {
  share: 'picture' | 'page'
  digest: Digest
  /** Each photo that the digest names, as a `data:` address. */
  photos: Record<string, string>
}

const EVENING_MS = 12 * 60 * 60_000

export function digestOf(campaign: Campaign): Digest {
  const game = gameOf(campaign)
  const view = viewSeenBy(THE_TABLE, campaign)
  const narrationOf = (match: Match | undefined) =>
    match?.state
      ? game.narration?.(publicMatch(campaign, match).state, match.rulings, match.written)
      : undefined

  function episodeOf(stored: Match): Episode {
    const { match, round } = toldMatch(campaign, stored, [])
    const { id, startedAt, notes, photo, result } = match
    const chapters = narrationOf(match)?.chapters.toReversed() ?? []
    const fallen = chapters.length
      ? []
      : (game.facts.fallen?.(playedOf(match, campaign, view)) ?? [])
    const told = { round, headline: result && headline(campaign, result), chapters, fallen }
    return { id, startedAt, notes, photo, ...resultOf(campaign, match), ...told }
  }

  const open = game.narration ? matchesInPlay(campaign) : []
  const matches = [...finishedMatches(campaign), ...open].toReversed()
  const story = matches.map(episodeOf)
  const results = story.filter((episode) => episode.headline !== null)
  const timeOf = (episode?: Episode) => millisecondsOf(episode?.startedAt ?? '')
  const { heading, tables } = boardOf(campaign)
  const teams = game.isCooperative ? [] : game.entrants(view).filter(({ status }) => status)
  return {
    title: campaign.title,
    game: game.id,
    gameName: game.name,
    rosterWord: game.words.roster,
    heading,
    tables,
    rows: rowsOf(campaign),
    lastNight: results.filter((one) => Math.abs(timeOf(results[0]) - timeOf(one)) < EVENING_MS),
    previously: narrationOf(matches[0])?.recap ?? [],
    teams: teams.map(({ id, name, status, playerId, characters }) => {
      return { id, name, status, characters, player: playerName(campaign, { playerId }) }
    }),
    story,
    redraws: campaign.redraws ?? {},
  }
}
