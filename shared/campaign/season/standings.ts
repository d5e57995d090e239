import { remembered } from '../../core/remembered'
import type { Verdict } from '../../core/result'
import { total } from '../../core/total'
import {
  adjustmentsOf,
  finishedMatches,
  playersOf,
  rulingsOf,
  storedMatches,
  type Campaign,
  type StoredMatch,
} from '../campaign'
import { earningsOf, unplayedWins, type Earning } from './earnings'
import { counted, rankingOf } from './ranking'
import { hasResult, roundsOf, type RoundView } from './rounds'
import type { Adjustment, Ranking } from './state'

export interface Standing {
  playerId: string
  name: string
  active: boolean
  place: number
  played: number
  verdicts: Record<Verdict, number>
  points: number
  score: number
  /** The points after each finished match of the campaign, in the order of their numbers. */
  pointsByMatch: number[]
  byes: number
  walkovers: number
  /** False for a player who has missed too many rounds to be ranked by average. They come last. */
  isPlaced: boolean
  /** What puts the player above someone with the same points. */
  aheadOn: 'meetings' | 'score' | null
  /** The score as the ranking counts it, which is what breaks a tie. */
  countedScore: number
}

const isCounted = ({ status, struck }: StoredMatch) => status === 'finished' && !struck

/** A bonus or penalty is added after the ranking has counted, so that an average does not thin it. */
const pointsOf = (ranking: Ranking, own: Earning[], given: Adjustment[]) =>
  Math.round(100 * (counted(ranking, own).points + total(given, ({ points }) => points))) / 100

function pointsAfterEach(
  matches: { number: number }[],
  ranking: Ranking,
  own: Earning[],
  given: Adjustment[],
) {
  const last = matches.at(-1)?.number ?? 0
  let taken = 0
  let points = 0
  return matches.map(({ number }) => {
    const from = taken
    while ((own[taken]?.matchNumber ?? Infinity) <= number) taken++
    const givenSoFar = given.filter(({ afterMatch }) => Math.min(afterMatch, last) <= number)
    if (taken > from || givenSoFar.length)
      points = pointsOf(ranking, own.slice(0, taken), givenSoFar)
    return points
  })
}

/** By points, then perhaps by the points from games between those who are level, then by score. */
function placed(rows: { row: Standing; own: Earning[] }[], countsMeetings: boolean): Standing[] {
  const ranked = rows.map(({ row, own }) => {
    const level = rows.flatMap(({ row: other }) =>
      other !== row && other.points === row.points && other.isPlaced === row.isPlaced
        ? other.playerId
        : [],
    )
    const between = own.filter(
      ({ rivalIds }) => countsMeetings && rivalIds.some((id) => level.includes(id)),
    )
    return { row, level, meetings: total(between, ({ points }) => points) }
  })
  type Ranked = (typeof ranked)[number]
  const compare = (a: Ranked, b: Ranked) =>
    Number(b.row.isPlaced) - Number(a.row.isPlaced) ||
    b.row.points - a.row.points ||
    b.meetings - a.meetings ||
    b.row.countedScore - a.row.countedScore
  ranked.sort(compare)
  for (const one of ranked) {
    one.row.place = 1 + ranked.findIndex((other) => compare(other, one) === 0)
    const next = ranked.find((other) => compare(other, one) > 0)
    if (next && one.level.includes(next.row.playerId)) {
      one.row.aheadOn = one.meetings > next.meetings ? 'meetings' : 'score'
    }
  }
  return ranked.map(({ row }) => row)
}

function countUp(
  campaign: Campaign,
  rounds: readonly RoundView[],
  matches: StoredMatch[],
): Standing[] {
  const ranking = rankingOf(campaign)
  const rulings = rulingsOf(campaign)
  const earnings = earningsOf(campaign, rounds, matches)
  const unplayed = rounds.flatMap(unplayedWins)
  const hasMinimum = ranking.type === 'average' && rulings['minimum-attendance'] === 'half'
  const roundsNeeded = hasMinimum ? rounds.filter(hasResult).length / 2 : 0

  const rows = playersOf(campaign).map(({ id, name, active }) => {
    const isOwn = ({ playerId }: { playerId: string }) => playerId === id
    const own = earnings.filter(isOwn)
    const excused = unplayed.filter(isOwn)
    const given = adjustmentsOf(campaign).filter(isOwn)
    const verdicts = own.flatMap((one) => one.verdicts)
    const countOf = (verdict: Verdict) => verdicts.filter((one) => one === verdict).length
    const row: Standing = {
      playerId: id,
      name,
      active,
      place: 1,
      played: own.filter(({ kind }) => kind === 'match').length,
      points: pointsOf(ranking, own, given),
      score: total(own, ({ score }) => score),
      verdicts: { win: countOf('win'), draw: countOf('draw'), loss: countOf('loss') },
      pointsByMatch: pointsAfterEach(matches, ranking, own, given),
      byes: excused.filter(({ kind }) => kind === 'bye').length,
      walkovers: excused.filter(({ kind }) => kind === 'walkover').length,
      isPlaced: new Set([...own, ...excused].map(({ roundId }) => roundId)).size >= roundsNeeded,
      aheadOn: null,
      countedScore: counted(ranking, own).score,
    }
    return { row, own }
  })
  return placed(rows, rulings['tie-break'] === 'meetings')
}

const inputsOf = ({ players, rulings, ranking, rounds, fixtures, adjustments }: Campaign) => [
  players,
  rulings,
  ranking,
  rounds,
  fixtures,
  adjustments,
]

const lastStandings = remembered<Standing[]>()

/** The table as the campaign's ranking counts it. Points follow the present rulings. */
export const standings = (campaign: Campaign): readonly Standing[] =>
  lastStandings(finishedMatches(campaign), inputsOf(campaign), () =>
    countUp(campaign, roundsOf(campaign), storedMatches(campaign, isCounted)),
  )

/** Each player's points after each match, in the history's order and not that of the numbers. */
export function pointsThroughHistory(campaign: Campaign): (playerId: string) => number[] {
  const numbers = finishedMatches(campaign).map(({ number }) => number)
  const steps = numbers.map((_, index) => ({ number: index + 1 }))
  const earnings = earningsOf(campaign, roundsOf(campaign), storedMatches(campaign, isCounted))
    .map((one) => ({ ...one, matchNumber: numbers.indexOf(one.matchNumber) + 1 }))
    .sort((a, b) => a.matchNumber - b.matchNumber)
  const adjustments = adjustmentsOf(campaign).map((one) => ({
    ...one,
    afterMatch: numbers.findLastIndex((number) => number <= one.afterMatch) + 1,
  }))
  return (id) => {
    const isOwn = ({ playerId }: { playerId: string }) => playerId === id
    return pointsAfterEach(
      steps,
      rankingOf(campaign),
      earnings.filter(isOwn),
      adjustments.filter(isOwn),
    )
  }
}

const lastEarlier = remembered<Standing[] | null>()

/** The table without the latest round that has a result. Null until two rounds have one. */
export const standingsARoundAgo = (campaign: Campaign): readonly Standing[] | null =>
  lastEarlier(finishedMatches(campaign), inputsOf(campaign), () => {
    const earlier = roundsOf(campaign).filter(hasResult).slice(0, -1)
    const ids = new Set<string | null>(earlier.map(({ id }) => id))
    const matches = storedMatches(campaign, (match) => isCounted(match) && ids.has(match.roundId))
    return earlier.length ? countUp(campaign, earlier, matches) : null
  })
