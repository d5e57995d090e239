import { byId } from '../../core/by-id'
import type { Match } from '../../core/game'
import type { Side } from '../../core/result'
import { gameOf } from '../../games/list'
import { beforeChange } from '../before-change'
import { planOf, type Campaign, type StoredMatch } from '../campaign'
import type { CommandOf } from '../commands'
import { placeInRound } from '../season/round-rules'
import { roundsOf } from '../season/rounds'
import type { Fixture } from '../season/state'

/**
 * The planned game that a match fulfils: the one that it names, if the players agree, or else the
 * first with exactly these players. In a game that is not played in pairs, one shared player is
 * enough.
 */
export function plannedFor(
  campaign: Campaign,
  planId: string | null,
  sides: Pick<Side, 'playerId'>[],
): Fixture | undefined {
  const here = new Set(sides.flatMap(({ playerId }) => playerId ?? []))
  const isJustThese = ({ playerIds }: Fixture) =>
    playerIds.length > 0 && playerIds.length === here.size && playerIds.every((id) => here.has(id))
  const { paired } = gameOf(campaign).seats
  const plan = planOf(campaign)
  const named = byId(plan, planId)
  const isHere = (id: string) => here.has(id)
  if (named && (named.playerIds.every(isHere) || (!paired && named.playerIds.some(isHere))))
    return named
  // Two who meet after all have played their fixture, so its walkover must not count as well.
  const settled = paired
    ? roundsOf(campaign).flatMap(({ fixtures }) => fixtures.filter(({ settlement }) => settlement))
    : []
  return [...plan, ...settled].find(isJustThese)
}

export const BLANK_MATCH = {
  status: 'playing',
  state: null,
  result: null,
  notes: '',
  struck: false,
  corrected: false,
  scenarioId: null,
  aftermath: null,
  planId: null,
  roundId: null,
  historyKey: null,
  removed: false,
} as const

export function addMatch(
  campaign: Campaign,
  { matchId: id, planId, roundId, day }: CommandOf<'start' | 'record'>,
  sides: Side[],
  own: Pick<StoredMatch, 'title' | 'startedAt' | 'rulings'> & Partial<StoredMatch>,
) {
  const before = beforeChange(campaign)
  const fixture = plannedFor(before, planId, sides)
  const planned = roundId && fixture?.roundId !== roundId ? undefined : fixture
  const match: StoredMatch = {
    id,
    number: Object.keys(before.matches).length + 1,
    ...BLANK_MATCH,
    planId: planned?.id ?? null,
    ...own,
  }
  match.roundId = placeInRound(campaign, before, {
    id,
    roundId: planned?.roundId ?? roundId,
    day,
    at: match.startedAt,
    playerIds: sides.flatMap(({ playerId }) => playerId ?? []),
    scenarioId: gameOf(before).story?.scenarioOf(match as Match) ?? null,
  })
  campaign.matches[id] = match
  return { match, planned }
}
