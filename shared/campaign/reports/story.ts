import type { CampaignView, GameTypes, Match } from '../../core/game'
import { THE_TABLE } from '../../core/privacy'
import type { Honour, ReportEvent } from '../../core/report'
import type { Side } from '../../core/result'
import { gameOf } from '../../games/list'
import { finishedMatches, sidesOf, type Campaign } from '../campaign'
import { outcomeOf, sideName } from '../headline'
import { caughtUp } from '../ledger/facts'
import { isAClub } from '../season/desk'
import { roundsOf } from '../season/rounds'
import { standings, type Standing } from '../season/standings'
import { closingOf } from './closing'
import { publicMatch, viewSeenBy } from './seen'

// What a game is given to tell its story with: on screen, on the display and on paper. It is all
// public.

export interface ToldSide extends Side {
  /** The player's name, or else the guest's or the team's. */
  name: string
  /** "Won", "3rd" or a fate. */
  outcome: string
  /** The player's photo. */
  photo?: string | undefined
}

export interface ToldMatch<T extends GameTypes = GameTypes> {
  match: Match<T>
  /** In the order of seating. In an unfinished match, they are as it stands. */
  sides: ToldSide[]
  /** "Round 3", in a club. */
  round: string | null
  events: ReportEvent[]
}

export interface TableRow extends Standing {
  photo?: string | undefined
  /** The team or character that the player last played, and its name then. */
  entrantId: string | null
  label: string
}

export interface Season<T extends GameTypes = GameTypes> {
  campaign: CampaignView<T>
  /** The matches that count, in the history's order. */
  finished: Match<T>[]
  table: TableRow[]
  isEnded: boolean
  /** The champions or leaders or, where all play on one side, who made it. */
  top: Honour
  honours: Honour[]
}

const photoOf = ({ players }: Campaign, playerId: string | null) => players[playerId ?? '']?.photo

export function toldSides(campaign: Campaign, match: Match): ToldSide[] {
  const sides = sidesOf(campaign, match)
  return sides.map((side) => ({
    ...side,
    name: sideName(campaign, side),
    outcome: outcomeOf(campaign, side, { sides }),
    photo: photoOf(campaign, side.playerId),
  }))
}

export function toldMatch(campaign: Campaign, match: Match, events: ReportEvent[]): ToldMatch {
  const roundId = isAClub(campaign) && campaign.matches[match.id]?.roundId
  const round = roundsOf(campaign).find(({ id }) => id === roundId)?.name ?? null
  // A correction from format version 2 is not yet in the stored state, so it is carried in to be read.
  const seen = caughtUp(campaign, publicMatch(campaign, match))
  return { match: seen, sides: toldSides(campaign, seen), round, events }
}

export function tableOf(campaign: Campaign): TableRow[] {
  const sides = finishedMatches(campaign).flatMap(({ result }) => result?.sides ?? [])
  return standings(campaign).map((row) => {
    const last = sides.findLast(
      ({ playerId, entrantId, isUnranked }) =>
        playerId === row.playerId && entrantId && !isUnranked,
    )
    return {
      ...row,
      photo: photoOf(campaign, row.playerId),
      entrantId: last?.entrantId ?? null,
      label: last?.label ?? '',
    }
  })
}

export function seasonOf(campaign: Campaign): Season {
  return {
    campaign: viewSeenBy(THE_TABLE, campaign),
    finished: finishedMatches(campaign).map((match) => publicMatch(campaign, match)),
    table: gameOf(campaign).isCooperative ? [] : tableOf(campaign),
    isEnded: campaign.ended,
    ...closingOf(campaign),
  }
}
