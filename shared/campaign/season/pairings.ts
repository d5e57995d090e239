import { total } from '../../core/total'
import { finishedMatches, matchesOf, planOf, playersOf, sidesOf, type Campaign } from '../campaign'
import { roundsIn } from './progress'

export type Pair = [string, string]

export interface Round {
  number: number
  pairs: Pair[]
  /** With an odd number of players, the one who has no game. */
  byeId: string | null
}

/** The circle method: over all its rounds, every pair meets once and everyone has one bye. */
function circleRounds(ids: string[]): Omit<Round, 'number'>[] {
  const [fixed = null, ...ring] = ids.length % 2 ? [null, ...ids] : ids
  return ring.map((_, round) => {
    const seats = [fixed, ...ring.slice(round), ...ring.slice(0, round)]
    const pairs = seats.slice(0, seats.length / 2).flatMap((id, seat): Pair[] => {
      const rival = seats.at(-1 - seat)
      return id && rival ? [[id, rival]] : []
    })
    return { pairs, byeId: fixed === null ? (seats.at(-1) ?? null) : null }
  })
}

/** How often each pair has met, or is planned to. */
function meetingsIn(campaign: Campaign): (pair: Pair) => number {
  const played = matchesOf(campaign)
    .filter(({ status }) => status !== 'abandoned')
    .map((match) => sidesOf(campaign, match).map(({ playerId }) => playerId))
  const meetings = new Map<string, number>()
  for (const table of [...played, ...planOf(campaign).map(({ playerIds }) => playerIds)]) {
    for (const key of table.flatMap((one) => table.map((other) => `${one} ${other}`))) {
      meetings.set(key, (meetings.get(key) ?? 0) + 1)
    }
  }
  return (pair) => meetings.get(pair.join(' ')) ?? 0
}

/** The next round for the present players, with as few repeated meetings as can be. */
export function nextRound(campaign: Campaign): Round | null {
  const meetings = meetingsIn(campaign)
  const active = playersOf(campaign).filter((player) => player.active)
  const rounds = circleRounds(active.map(({ id }) => id)).map((round) => ({
    ...round,
    repeats: total(round.pairs, meetings),
  }))
  const [best] = rounds.sort((a, b) => a.repeats - b.repeats)
  if (!best?.pairs.length) return null
  const { complete, isUnderWay } = roundsIn(campaign, finishedMatches(campaign))
  const last = campaign.plan.reduce(
    (most, { round }) => Math.max(most, round?.number ?? 0),
    complete + Number(isUnderWay),
  )
  return { number: last + 1, pairs: best.pairs, byeId: best.byeId }
}
