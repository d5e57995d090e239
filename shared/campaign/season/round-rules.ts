import { byId } from '../../core/by-id'
import { done, impossible, stale, type Outcome } from '../../core/outcome'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { playersOf, readMatch, type Campaign } from '../campaign'
import type { CommandOf } from '../commands'
import { storyToCome } from './progress'
import { isEmpty, playersIn, roundsOf, roundWordOf, seatedIn, type RoundView } from './rounds'
import type { Round } from './state'

/** What a round is proposed from. */
export interface Table {
  playerIds: string[]
  /** The evening's date, from the screen's clock. */
  day?: string | undefined
  /** When the match began. A fixture has no such time. */
  at?: string
}

/** Long enough for a night that runs past midnight, and too short to reach the next evening. */
export const NIGHT_LASTS_MS = 17 * 60 * 60_000

function isThatNight({ date, beganAt }: RoundView, { day, at }: Table): boolean {
  if (date && day) return date === day
  // eslint-disable-next-line no-restricted-globals -- parsing reads no clock
  const since = at && beganAt ? Date.parse(at) - Date.parse(beganAt) : -1
  return since >= 0 && since < NIGHT_LASTS_MS
}

/** The round that a game with no fixture would join, or null if it would open a new one. */
export function proposedRound(campaign: Campaign, table: Table): RoundView | null {
  const { playerIds, at } = table
  const rounds = roundsOf(campaign)
  function areFreeIn(round: RoundView): boolean {
    const seated = seatedIn(campaign, round)
    return playerIds.length > 0 && playerIds.every((id) => !seated.has(id))
  }
  if (roundWordOf(gameOf(campaign)) === 'night') {
    const fits = (night: RoundView) =>
      at ? isThatNight(night, table) : !night.beganAt && areFreeIn(night)
    return rounds.findLast(fits) ?? null
  }
  const areIn = (round: RoundView) => playerIds.every((id) => round.playerIds.includes(id))
  return rounds.find((round) => isEmpty(round) || (areIn(round) && areFreeIn(round))) ?? null
}

export const nextRoundNumber = ({ rounds }: Campaign): number =>
  1 + Object.values(rounds).reduce((last, { number }) => Math.max(last, number), 0)

/** Adds a round to a draft. `wantedId` comes from the command, so it is the same on any laptop. */
export function openRound(campaign: Campaign, wantedId: string, own: Partial<Round>): Round {
  let id = wantedId
  for (let copy = 2; campaign.rounds[id]; copy++) id = `${wantedId.slice(0, 70)}-${copy}`
  const number = own.number ?? nextRoundNumber(campaign)
  const round: Round = {
    id,
    number,
    date: null,
    playerIds: [],
    byeId: null,
    scenarioId: null,
    ...own,
  }
  campaign.rounds[id] = round
  return round
}

export function admit(round: Round, playerIds: string[]): void {
  const all = new Set([...round.playerIds, ...playerIds])
  if (all.size > round.playerIds.length) round.playerIds = [...all]
}

/** In a story, a new round's scenario is its first game's, or else the next that has no round. */
export function scenarioFor(campaign: Campaign, chosenId: string | null): string | null {
  if (campaign.length.type !== 'story') return null
  const taken = roundsOf(campaign).flatMap((round) => (isEmpty(round) ? [] : round.scenarioId))
  return chosenId ?? storyToCome(campaign).find((id) => !taken.includes(id)) ?? null
}

interface Placing extends Table {
  /** The match or fixture that is placed, after which a new round is named. */
  id: string
  roundId?: string | null | undefined
  scenarioId: string | null
}

/** Puts a match or fixture in the round that it names or the proposed one, which may be new. */
export function placeInRound(
  campaign: Campaign,
  before: Campaign,
  placing: Placing,
): string | null {
  const word = roundWordOf(gameOf(before))
  if (!word) return null
  const id = placing.roundId ?? proposedRound(before, placing)?.id ?? null
  const round = campaign.rounds[id ?? ''] ?? openRound(campaign, id ?? placing.id, {})
  const known = byId(roundsOf(before), round.id)
  if (word === 'night' && !known?.beganAt && placing.day) round.date = placing.day
  if (word === 'round' && (!known || isEmpty(known))) {
    round.playerIds = playersOf(before).flatMap(({ id, active }) => (active ? id : []))
    round.byeId = null
    round.scenarioId = scenarioFor(before, placing.scenarioId)
  }
  admit(round, placing.playerIds)
  return round.id
}

/** Moves a match. A night's table goes with it, but a round's fixture stays, and is open again. */
export function setRound(
  campaign: Campaign,
  { matchId, roundId, day }: CommandOf<'set-round'>,
): Outcome {
  const before = beforeChange(campaign)
  const game = gameOf(before)
  const old = before.matches[matchId]
  const match = campaign.matches[matchId]
  if (!old || !match || old.removed)
    return impossible(`That ${game.words.match} is not in this campaign.`)
  const word = roundWordOf(game)
  if (!word) return impossible(`${game.name} has no rounds.`)
  const without = {
    ...before,
    matches: { ...before.matches, [matchId]: { ...old, removed: true } },
  }
  match.roundId = placeInRound(campaign, without, {
    id: matchId,
    roundId,
    day,
    at: match.startedAt,
    playerIds: playersIn(before, old),
    scenarioId: game.story?.scenarioOf(readMatch(before, old)) ?? null,
  })
  if (match.roundId === old.roundId) return stale()
  const fixture = campaign.fixtures[old.planId ?? '']
  if (fixture && word === 'night') fixture.roundId = match.roundId
  else match.planId = null
  return done(`${match.title} is moved to another ${word}`)
}
