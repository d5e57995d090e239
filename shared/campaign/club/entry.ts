import { mapValues } from '../../core/map-values'
import type { Honour } from '../../core/report'
import type { Side } from '../../core/result'
import { gameOf } from '../../games/list'
import type { Contents } from '../../journal/contents'
import { unseal, type Header } from '../../journal/lines'
import { finishedMatches, playersOf, type Campaign } from '../campaign'
import { playerIdOf } from '../merges'
import { topHonourOf } from '../reports/closing'
import { viewOf } from '../view'
import { lastChanges, type Changes } from './changes'

export type EntrySide = Pick<Side, 'playerId' | 'guest' | 'place' | 'verdict' | 'score'>

export interface EntryMatch {
  /** Empty for a match whose start was undone. */
  startedAt: string
  changedAt: string
  /** Empty for a match that does not count in this copy. */
  sides: EntrySide[]
}

export interface EntryPlayer {
  /** Null for one who was removed. One who was merged has the name of the one that stayed. */
  name: string | null
  changedAt: string
  /** How often their portrait was drawn again. */
  redraws: number
}

/** What the club keeps of one campaign file. It is cached in IndexedDB, so all of it is public. */
export interface ClubEntry {
  /** Copies of one campaign share it. A program may use an id twice, so it has the beginning too. */
  id: string
  title: string
  game: string
  playedAt: string
  /** When it was last ended, or its end was taken back. */
  endChangedAt: string
  /** `at` is the date of its last match. */
  ending: (Honour & { at: string }) | null
  players: Record<string, EntryPlayer>
  matches: Record<string, EntryMatch>
}

function playersIn(campaign: Campaign, changes: Changes): ClubEntry['players'] {
  const names = new Map(playersOf(campaign).map(({ id, name }) => [id, name]))
  return mapValues(campaign.players, ({ id }) => ({
    name: names.get(playerIdOf(campaign, id)) ?? null,
    changedAt: changes.players[id] ?? '',
    redraws: campaign.redraws?.[id] ?? 0,
  }))
}

function matchesIn(campaign: Campaign, changes: Changes): ClubEntry['matches'] {
  const counted = new Map(finishedMatches(campaign).map(({ id, result }) => [id, result]))
  const ids = new Set([...Object.keys(campaign.matches), ...Object.keys(changes.matches)])
  const sidesOf = (id: string) =>
    (counted.get(id)?.sides ?? [])
      .filter(({ isUnranked }) => !isUnranked)
      .map(({ playerId, guest, place, verdict, score }) => {
        return { playerId, ...(guest && { guest }), place, verdict, score }
      })
  return Object.fromEntries(
    [...ids].map((id) => [
      id,
      {
        startedAt: campaign.matches[id]?.startedAt ?? '',
        changedAt: changes.matches[id] ?? '',
        sides: sidesOf(id),
      },
    ]),
  )
}

function endingOf(campaign: Campaign): ClubEntry['ending'] {
  const last = finishedMatches(campaign).at(-1)
  if (!campaign.ended || !last) return null
  const top = topHonourOf(campaign)
  const game = gameOf(campaign)
  // Results that were only typed in may have no characters, and then there are no fates to tell.
  const { length } = game.isCooperative ? game.entrants(viewOf(campaign)) : top.names
  return length ? { ...top, at: last.startedAt } : null
}

export function clubEntryOf(contents: Contents<Campaign>): ClubEntry {
  const campaign = contents.state
  const changes = lastChanges(contents)
  return {
    id: `${campaign.game} ${campaign.id} ${unseal<Header>(contents.lines[0] ?? '').at}`,
    title: campaign.title,
    game: campaign.game,
    playedAt: changes.played,
    endChangedAt: changes.ended,
    ending: endingOf(campaign),
    players: playersIn(campaign, changes),
    matches: matchesIn(campaign, changes),
  }
}
