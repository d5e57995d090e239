import type { Game } from '../../core/game'
import { remembered } from '../../core/remembered'
import { listed } from '../../core/words'
import { gameOf } from '../../games/list'
import {
  byNumber,
  fixturesOf,
  isLive,
  playersOf,
  readMatch,
  sidesOf,
  storedMatches,
  type Campaign,
  type StoredMatch,
} from '../campaign'
import { playerIdOf, withMerges } from '../merges'
import type { Fixture, Round } from './state'

/** A game played in pairs has rounds, a co-operative one has none, and any other has nights. */
export function roundWordOf({ seats, isCooperative }: Game): 'round' | 'night' | null {
  if (isCooperative) return null
  return seats.paired ? 'round' : 'night'
}

/** A stored round, with all that names it. */
export interface RoundView extends Round {
  /** "Round 3" or "Night 2". */
  name: string
  /** The matches that are in play or count, in the order of starting. */
  matches: StoredMatch[]
  /** The fixtures that have no such match, whether open or settled. */
  fixtures: Fixture[]
  /** When its first match began. */
  beganAt: string | null
}

function groupedByRound<Item extends { roundId: string | null }>(items: Item[]) {
  const groups = new Map<string | null, Item[]>()
  for (const item of items) groups.set(item.roundId, [...(groups.get(item.roundId) ?? []), item])
  return groups
}

/** The day that a night is sorted by. One that is only planned, and has no date, comes last. */
export const dateOf = ({ date, beganAt }: RoundView) => date ?? beganAt?.slice(0, 10) ?? '9999'

/** Each round as it was last read, so that a tap does not read the whole season again. */
const lastView = remembered<RoundView>()

function readRound(campaign: Campaign, round: Round, matches: StoredMatch[], fixtures: Fixture[]) {
  const [beganAt = null] = matches.map(({ startedAt }) => startedAt).sort()
  const view = { ...round, name: `Round ${round.number}`, matches, fixtures, beganAt, byeId: null }
  // Whoever has come to have a game in the round, by a move or a merge, has no bye.
  const hasBye = round.byeId && !seatedIn(campaign, view).has(round.byeId)
  return hasBye ? { ...view, byeId: round.byeId } : view
}

function readRounds(campaign: Campaign): RoundView[] {
  const live = storedMatches(campaign, isLive)
  const used = new Set(live.map(({ planId }) => planId))
  const unplayed = fixturesOf(campaign).filter(({ id }) => !used.has(id))
  const matchesByRound = groupedByRound(live)
  const fixturesByRound = groupedByRound(unplayed.sort(byNumber))
  const rounds = Object.values(campaign.rounds)
    .sort(byNumber)
    .map(withMerges(campaign))
    .map((round) => {
      const matches = matchesByRound.get(round.id) ?? []
      const fixtures = fixturesByRound.get(round.id) ?? []
      return lastView(round, [campaign.players, ...matches, ...fixtures], () =>
        readRound(campaign, round, matches, fixtures),
      )
    })
  if (roundWordOf(gameOf(campaign)) === 'round') return rounds
  // Nights go by date, so that one which is typed in late takes its place among the others.
  return rounds
    .filter((night) => !isEmpty(night))
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)))
    .map((night, index) => ({ ...night, name: `Night ${index + 1}` }))
}

const lastRead = remembered<RoundView[]>()

/** The rounds in order. A night with nothing left in it is left out. */
export const roundsOf = (campaign: Campaign): readonly RoundView[] =>
  lastRead(campaign.rounds, [campaign.fixtures, campaign.matches, campaign.players], () =>
    readRounds(campaign),
  )

export const isEmpty = ({ matches, fixtures }: RoundView): boolean =>
  !matches.length && !fixtures.length

export const wasPlanned = ({ matches, fixtures }: RoundView): boolean =>
  fixtures.length > 0 || matches.some(({ planId }) => planId)

/** Whether a round has a result or a walkover. Its bye counts from then on. */
export const hasResult = ({ matches, fixtures }: RoundView): boolean =>
  matches.some(({ status }) => status === 'finished') ||
  fixtures.some(({ settlement }) => settlement?.type === 'walkover')

export const playersIn = (campaign: Campaign, match: StoredMatch): string[] =>
  (match.result?.sides ?? sidesOf(campaign, readMatch(campaign, match))).flatMap(({ playerId }) =>
    playerId ? playerIdOf(campaign, playerId) : [],
  )

/** The players who have a match, a fixture or the bye in a round. */
export const seatedIn = (
  campaign: Campaign,
  { matches, fixtures, byeId }: RoundView,
): Set<string> =>
  new Set([
    ...matches.flatMap((match) => playersIn(campaign, match)),
    ...fixtures.flatMap(({ playerIds }) => playerIds),
    ...(byeId ? [byeId] : []),
  ])

/** The active players of a round who have nothing in it yet. A night expects nobody. */
export function stillToPlay(campaign: Campaign, round: RoundView): string[] {
  if (roundWordOf(gameOf(campaign)) !== 'round') return []
  const seated = seatedIn(campaign, round)
  return round.playerIds.filter((id) => {
    const player = campaign.players[id]
    return player?.active && !player.removed && !seated.has(id)
  })
}

/** Every fixture is settled and every match finished, and no two players still wait for a game. */
export const isSettled = (campaign: Campaign, round: RoundView): boolean =>
  !isEmpty(round) &&
  round.fixtures.every(({ settlement }) => settlement) &&
  round.matches.every(({ status }) => status === 'finished') &&
  stillToPlay(campaign, round).length < 2

/**
 * The round that the group is at: the latest that has begun or, once that is settled, the next that
 * is planned. A postponed fixture does not hold it back. Null if a new round is due.
 */
export function currentRound(campaign: Campaign): RoundView | null {
  const rounds = roundsOf(campaign).filter((round) => !isEmpty(round))
  const hasOpenFixture = rounds.some(({ fixtures }) =>
    fixtures.some(({ settlement }) => !settlement),
  )
  // One stray game between two people does not put off a whole round that is planned.
  const isAStray = (round: RoundView) =>
    hasOpenFixture && !wasPlanned(round) && round.matches.length < 2 && !isSettled(campaign, round)
  const hasPlay = (round: RoundView) => round.matches.length > 0 || hasResult(round)
  // Pairing a round on a later evening than the last one's is as good as beginning it.
  const isPairedAfter = ({ date }: RoundView, last?: RoundView) =>
    !!date && !!last && hasPlay(last) && date > dateOf(last)
  const latest = rounds.findLastIndex(
    (round, index) =>
      (hasPlay(round) && !isAStray(round)) || isPairedAfter(round, rounds[index - 1]),
  )
  return rounds.slice(Math.max(0, latest)).find((round) => !isSettled(campaign, round)) ?? null
}

function doubleBookingIn(campaign: Campaign, { id: roundId, name, matches }: RoundView) {
  if (matches.length < 2) return []
  const ids = matches.flatMap((match) => [...new Set(playersIn(campaign, match))])
  const twice = playersOf(campaign).filter(({ id }) => ids.indexOf(id) !== ids.lastIndexOf(id))
  if (!twice.length) return []
  const who = `${listed(twice.map((player) => player.name))} ${twice.length > 1 ? 'have' : 'has'}`
  const twiceIds = twice.map(({ id }) => id).sort()
  const last = matches.findLast((match) =>
    playersIn(campaign, match).some((id) => twiceIds.includes(id)),
  )
  return {
    id: `${roundId} twice ${twiceIds.join(' ')}`,
    text: `${who} two ${gameOf(campaign).words.matches}, and both count. Strike one out, or move it to another round.`,
    when: `In ${name}`,
    matchId: last?.id ?? null,
  }
}

const lastBooking = remembered<ReturnType<typeof doubleBookingIn>>()

/** Each player who has two games in one round, as after restoring one that was entered again. */
export function doubleBookings(campaign: Campaign) {
  if (roundWordOf(gameOf(campaign)) !== 'round') return []
  return roundsOf(campaign).flatMap((round) =>
    lastBooking(round, [], () => doubleBookingIn(campaign, round)),
  )
}
