import type { Honour } from '../../core/report'
import type { Side } from '../../core/result'
import { findGame } from '../../games/list'
import type { ClubEntry } from './entry'
import {
  campaignsIn,
  latestBy,
  latestFirst,
  peopleIn,
  personKey,
  playerAmong,
  type Person,
} from './people'
import { withoutRepeatedImports } from './repeats'

/** How one person did in one match. */
export interface Showing extends Pick<Side, 'place' | 'verdict' | 'score'> {
  person: Person
}

export interface ClubMatch {
  id: string
  campaignId: string
  game: string
  startedAt: string
  showings: Showing[]
}

/** A campaign that has ended, with its champions or, where all play on one side, who made it. */
export interface Season {
  title: string
  game: string
  ending: Honour & { at: string }
  champions: Person[]
}

/** All of a user's campaigns, with each match and each ending once. */
export interface Club {
  campaigns: number
  matches: ClubMatch[]
  /** The latest first. */
  seasons: Season[]
}

type PersonCalled = (name: string) => Person

/** A match is as the copy that last changed it has it, so a correction beats an old backup. */
function matchIn(copies: ClubEntry[], id: string, personCalled: PersonCalled): ClubMatch {
  const holders = copies.filter(({ matches }) => matches[id])
  const source = latestBy(holders, ({ matches }) => matches[id]?.changedAt ?? '')
  const { sides = [], startedAt = '' } = source.matches[id] ?? {}
  const showings: Showing[] = []
  for (const { playerId, guest, place, verdict, score } of sides) {
    const name = playerId
      ? (playerAmong(holders, playerId)?.name ?? source.players[playerId]?.name)
      : guest
    if (!name) continue
    const person = personCalled(name)
    const other = showings.find((one) => one.person === person)
    // Someone who ran two sides played once, and did as well as the better of them.
    if (!other) showings.push({ person, place, verdict, score })
    else
      Object.assign(other, place < other.place && { place, verdict }, {
        score: other.score + score,
      })
  }
  return { id, campaignId: source.id, game: source.game, startedAt, showings }
}

/**
 * The copies that say how a campaign ended. Copies with no match in common are seasons of their
 * own, as when a campaign was duplicated before play to be used twice.
 */
function lastWords(copies: ClubEntry[]): ClubEntry[] {
  const kept: ClubEntry[] = []
  for (const copy of copies.toSorted((a, b) => latestFirst(a.endChangedAt, b.endChangedAt))) {
    const ids = Object.keys(copy.matches)
    const isOwn = ids.length > 0 && !kept.some(({ matches }) => ids.some((id) => matches[id]))
    if (isOwn) kept.push(copy)
  }
  return kept
}

/** Of copies that hold the same play, the one that comes first in `entries` gives the title. */
export function clubOf(entries: readonly ClubEntry[]): Club {
  const people = peopleIn(entries)
  const bySpelling = new Map<string, Person>()
  function personCalled(name: string): Person {
    const known = bySpelling.get(name)
    if (known) return known
    const key = personKey(name)
    const person = people.get(key) ?? { key, name, faceId: key, redraws: 0 }
    people.set(key, person)
    bySpelling.set(name, person)
    return person
  }

  const club: Club = { campaigns: 0, matches: [], seasons: [] }
  for (const copies of campaignsIn(entries)) {
    const game = findGame(copies[0]?.game)
    if (!game) continue
    for (const id of new Set(copies.flatMap(({ matches }) => Object.keys(matches)))) {
      const match = matchIn(copies, id, personCalled)
      if (match.showings.length) club.matches.push(match)
    }
    for (const { title, ending } of lastWords(copies)) {
      club.campaigns++
      if (!ending) continue
      const champions = game.isCooperative ? [] : ending.names.map(personCalled)
      club.seasons.push({ title, game: game.id, ending, champions })
    }
  }
  club.seasons.sort((a, b) => latestFirst(a.ending.at, b.ending.at))
  return { ...club, matches: withoutRepeatedImports(club.matches) }
}
