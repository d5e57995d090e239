import { byId } from '../../core/by-id'
import { gameOf } from '../../games/list'
import { planOf, playersOf, storedMatches, type Campaign } from '../campaign'
import { plannedFor } from '../ledger/add-match'
import { nextRoundNumber, proposedRound, type Table } from './round-rules'
import {
  currentRound,
  dateOf,
  isEmpty,
  playersIn,
  roundsOf,
  roundWordOf,
  seatedIn,
  stillToPlay,
  wasPlanned,
  type RoundView,
} from './rounds'
import type { Fixture } from './state'

/** Whether there are more players than one table seats, so that rounds are worth showing. */
export function isAClub(campaign: Campaign): boolean {
  const game = gameOf(campaign)
  const seats = game.seats.paired ? 2 : game.seats.max
  return !!roundWordOf(game) && playersOf(campaign).length > seats
}

/** The round on the organiser's desk: the current one or, when a new one is due, the last. */
const roundOnTheDesk = (campaign: Campaign) =>
  currentRound(campaign) ?? roundsOf(campaign).findLast((round) => !isEmpty(round)) ?? null

/** That round, if it has several tables or expects them. A single game needs no heading. */
export function roundToShow(campaign: Campaign): RoundView | null {
  const round = isAClub(campaign) ? roundOnTheDesk(campaign) : null
  if (!round) return null
  const hasTables = round.matches.length > 1 || stillToPlay(campaign, round).length > 1
  return wasPlanned(round) || hasTables ? round : null
}

/** The open fixtures, parted into those that were put off from an earlier round, and the others. */
export function openFixtures(campaign: Campaign): { postponed: Fixture[]; ahead: Fixture[] } {
  const open = planOf(campaign)
  const rounds = open.length ? roundsOf(campaign) : []
  const shown = open.length ? roundOnTheDesk(campaign) : null
  const earlier = new Set<string | null>(
    rounds.slice(0, shown ? rounds.indexOf(shown) : 0).map(({ id }) => id),
  )
  return {
    postponed: open.filter(({ roundId }) => earlier.has(roundId)),
    ahead: open.filter(({ roundId }) => !earlier.has(roundId)),
  }
}

/** The open fixture with this id or, with none, the next that was not put off. */
export const fixtureToSetUp = (campaign: Campaign, id?: unknown): Fixture | null =>
  byId(planOf(campaign), id) ?? openFixtures(campaign).ahead[0] ?? null

/** The open fixtures of the next round that has any, with that round's name. */
export function fixturesDue(campaign: Campaign) {
  const { ahead } = openFixtures(campaign)
  const roundId = ahead[0]?.roundId
  return {
    roundId,
    name: byId(roundsOf(campaign), roundId)?.name ?? '',
    fixtures: ahead.filter((fixture) => fixture.roundId === roundId),
  }
}

/** Says which round a match that is being set up will count in. Two friends are told nothing. */
export function roundNoteFor(
  campaign: Campaign,
  planId: string | null,
  table: Table,
): string | null {
  if (!isAClub(campaign) || !table.playerIds.length) return null
  const rounds = roundsOf(campaign)
  const sides = table.playerIds.map((playerId) => ({ playerId }))
  // A paired table is still its round's while a player who has no team yet is missing from it.
  const named = byId(planOf(campaign), planId)
  const isFilling = named && table.playerIds.every((id) => named.playerIds.includes(id))
  const fixture = isFilling ? named : plannedFor(campaign, planId, sides)
  const round = byId(rounds, fixture?.roundId) ?? proposedRound(campaign, table)
  if (round) return `Counts in ${round.name}`
  if (roundWordOf(gameOf(campaign)) === 'round') return `Begins Round ${nextRoundNumber(campaign)}`
  const earlier = rounds.filter((night) => dateOf(night) <= (table.day ?? ''))
  return `Begins Night ${earlier.length + 1}`
}

/** The round that tonight's tables would be planned into, and who could sit at them. */
export function tonightOf(campaign: Campaign, day: string) {
  const rounds = roundsOf(campaign)
  const isNight = roundWordOf(gameOf(campaign)) === 'night'
  const begun = isNight ? rounds.findLast(({ date }) => date === day) : rounds.find(isEmpty)
  const last = rounds.findLast((round) => !isEmpty(round))
  const busy = storedMatches(campaign, ({ status }) => status === 'playing').flatMap((match) =>
    playersIn(campaign, match),
  )
  const players = playersOf(campaign).filter(({ active }) => active)
  const came = last ? seatedIn(campaign, last) : null
  const hasBeenAsked = (id: string) => rounds.some(({ playerIds }) => playerIds.includes(id))
  const number = begun?.number ?? nextRoundNumber(campaign)
  return {
    number,
    name: begun?.name ?? (isNight ? `Night ${rounds.length + 1}` : `Round ${number}`),
    players: players.map(({ id, name }) => ({
      id,
      name,
      isStillPlaying: busy.includes(id),
      // Last time's players are expected, and so is anyone who has joined since.
      isExpected: !came || came.has(id) || !hasBeenAsked(id),
    })),
  }
}
