import type { Match } from '../../core/game'
import { remembered } from '../../core/remembered'
import { gameOf } from '../../games/list'
import { finishedMatches, matchesInPlay, playersOf, type Campaign } from '../campaign'

export interface Progress {
  /** How many rounds are complete, or in a story how many of its scenarios. */
  played: number
  /** Null for an open campaign. */
  of: number | null
  /** Each round still to come, the one under way first: its scenario, or null if any will do. */
  toCome: (string | null)[]
  isOver: boolean
}

interface Rounds {
  complete: number
  isUnderWay: boolean
}

const lastRounds = remembered<Rounds>()

/**
 * Where players meet in pairs, a round lasts until one of them plays again or fewer than two are
 * still waiting. Elsewhere each match is a round.
 */
export function roundsIn(campaign: Campaign, matches: readonly Match[]): Rounds {
  return lastRounds(matches, [campaign.players], () => countRounds(campaign, matches))
}

function countRounds(campaign: Campaign, matches: readonly Match[]): Rounds {
  if (!gameOf(campaign).seats.paired) return { complete: matches.length, isUnderWay: false }
  const active = playersOf(campaign).filter((player) => player.active)
  const seated = new Set<string>()
  let begun = 0
  for (const { result } of matches) {
    const ids = result?.sides.flatMap(({ playerId }) => playerId ?? []) ?? []
    if (!seated.size || !ids.length || ids.some((id) => seated.has(id))) {
      begun++
      seated.clear()
    }
    for (const id of ids) seated.add(id)
  }
  const isUnderWay = seated.size > 0 && active.filter(({ id }) => !seated.has(id)).length > 1
  return { complete: begun - Number(isUnderWay), isUnderWay }
}

function stillToCome(
  campaign: Campaign,
  matches: readonly Match[],
): Pick<Progress, 'of' | 'toCome'> {
  const { length } = campaign
  const { complete, isUnderWay } = roundsIn(campaign, matches)
  const story = length.type === 'story' ? gameOf(campaign).story : undefined
  if (story) {
    const played = matches.map((match) => story.scenarioOf(match))
    const waiting = isUnderWay ? played.at(-1) : null
    return {
      of: story.scenarioIds.length,
      toCome: story.scenarioIds.filter((id) => id === waiting || !played.includes(id)),
    }
  }
  if (length.type !== 'rounds') return { of: null, toCome: [] }
  return { of: length.rounds, toCome: Array(Math.max(0, length.rounds - complete)).fill(null) }
}

export function progressOf(campaign: Campaign): Progress {
  const matches = finishedMatches(campaign)
  const { of, toCome } = stillToCome(campaign, matches)
  return {
    played: of === null ? roundsIn(campaign, matches).complete : of - toCome.length,
    of,
    toCome,
    isOver: campaign.ended || (of !== null && !toCome.length && !matchesInPlay(campaign).length),
  }
}
