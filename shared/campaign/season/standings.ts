import { remembered } from '../../core/remembered'
import type { Chart, ReportTable } from '../../core/report'
import type { Side, Verdict } from '../../core/result'
import { total } from '../../core/total'
import { capitalised } from '../../core/words'
import { gameOf } from '../../games/list'
import { finishedMatches, playersOf, rulingsOf, type Campaign } from '../campaign'
import { byEarnings, counted, rankingName, rankingOf, type Earned } from './ranking'

export interface Standing {
  playerId: string
  name: string
  active: boolean
  place: number
  played: number
  verdicts: Record<Verdict, number>
  points: number
  score: number
  /** The points after each finished match of the campaign. */
  pointsByMatch: number[]
}

/** The export lists each player's points in this order, so it is by number and not by date. */
const countedMatches = (campaign: Campaign) =>
  finishedMatches(campaign).toSorted((a, b) => a.number - b.number)

const lastStandings = remembered<Standing[]>()

/** By points as the campaign's ranking counts them, then by score. Points follow the present rulings. */
export function standings(campaign: Campaign): readonly Standing[] {
  const { players, rulings, ranking } = campaign
  return lastStandings(finishedMatches(campaign), [players, rulings, ranking], () =>
    countUp(campaign),
  )
}

function countUp(campaign: Campaign): Standing[] {
  const game = gameOf(campaign)
  const matches = countedMatches(campaign)
  const rulings = rulingsOf(campaign)
  const ranking = rankingOf(campaign)
  const rows = playersOf(campaign).map(({ id, name, active }) => {
    const row: Standing = {
      playerId: id,
      name,
      active,
      place: 1,
      played: 0,
      points: 0,
      score: 0,
      verdicts: { win: 0, draw: 0, loss: 0 },
      pointsByMatch: [],
    }
    const earned: Earned[] = []
    for (const match of matches) {
      const sides: Side[] =
        match.result?.sides.filter((side) => side.playerId === id && !side.isUnranked) ?? []
      if (sides.length) {
        const points = total(sides, (side) => game.points(side, rulings))
        const score = total(sides, (side) => side.score)
        earned.push({ points, score })
        for (const side of sides) row.verdicts[side.verdict]++
        row.played++
        row.score += score
        row.points =
          ranking.type === 'total' ? row.points + points : counted(ranking, earned).points
      }
      row.pointsByMatch.push(row.points)
    }
    return { row, rank: counted(ranking, earned) }
  })
  for (const { row, rank } of rows) {
    row.place += rows.filter((other) => byEarnings(other.rank, rank) < 0).length
  }
  return rows.map(({ row }) => row).sort((a, b) => a.place - b.place)
}

export function standingsTable(campaign: Campaign): ReportTable {
  const { words, seats, isCooperative } = gameOf(campaign)
  const { verdicts, score } = words
  const rows = standings(campaign)
  // Hide the Lost column in games with many players, where most places are neither a win nor a
  // loss.
  const isShown = {
    win: true,
    draw: rows.some((row) => row.verdicts.draw),
    loss: seats.paired || isCooperative,
  }
  const shown = (['win', 'draw', 'loss'] as const).filter((verdict) => isShown[verdict])
  return {
    title: 'Standings',
    columns: [
      'Place',
      'Player',
      'Played',
      ...shown.map((one) => verdicts[one]),
      score,
      rankingName(rankingOf(campaign)),
    ],
    rows: rows.map((row) => [
      row.place,
      row.active ? row.name : `${row.name} (dropped out)`,
      row.played,
      ...shown.map((verdict) => row.verdicts[verdict]),
      row.score,
      row.points,
    ]),
  }
}

/** Each player's points after each finished match; null until there is one. */
export function standingsChart(campaign: Campaign): Chart | null {
  const { match } = gameOf(campaign).words
  const steps = countedMatches(campaign).map(({ number }) => `${capitalised(match)} ${number}`)
  const series = standings(campaign)
    .filter((row) => row.played)
    .map(({ name, pointsByMatch }) => ({ name, values: [0, ...pointsByMatch] }))
  return series.length ? { title: 'The season so far', steps: ['Start', ...steps], series } : null
}
