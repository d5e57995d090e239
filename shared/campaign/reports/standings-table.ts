import type { Chart, ReportTable } from '../../core/report'
import { capitalised, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { adjustmentsOf, finishedMatches, rulingsOf, type Campaign } from '../campaign'
import { rankingName, rankingOf } from '../season/ranking'
import { roundWordOf } from '../season/rounds'
import {
  pointsThroughHistory,
  standings,
  standingsARoundAgo,
  type Standing,
} from '../season/standings'

/** A player with no result and no points has no place to show, though all such are level. */
export const hasAPlace = ({ isPlaced, played, points }: Standing): boolean =>
  isPlaced && (played > 0 || points !== 0)

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`)

/** How the table is ordered, in a sentence. */
export function orderOfTheTable(campaign: Campaign): string {
  const game = gameOf(campaign)
  const { matches, score } = game.words
  const ranking = rankingOf(campaign)
  const rulings = rulingsOf(campaign)
  const points = {
    total: 'league points',
    average: 'average league points',
    best: `the league points of each player’s ${rankingName(ranking).toLowerCase()}`,
  }[ranking.type]
  const meetings =
    rulings['tie-break'] === 'meetings' ? `the ${matches} between them, then by ` : ''
  const hasMinimum = ranking.type === 'average' && rulings['minimum-attendance'] === 'half'
  const minimum = hasMinimum ? ` A place needs half of the ${roundWordOf(game)}s so far.` : ''
  return `Ranked by ${points}. Level players go by ${meetings}${score}.${minimum}`
}

/** Whatever counts in a player's place and has no column of its own. */
function notesOn(campaign: Campaign, row: Standing): string {
  const game = gameOf(campaign)
  const { type } = rankingOf(campaign)
  const which = type === 'average' ? 'average' : 'counted'
  const adjustments = adjustmentsOf(campaign).filter(({ playerId }) => playerId === row.playerId)
  const notes = [
    !row.isPlaced && row.played > 0 && `too few ${roundWordOf(game)}s`,
    row.byes > 0 && plural(row.byes, 'bye'),
    row.walkovers > 0 && plural(row.walkovers, 'walkover'),
    ...adjustments.map(({ points, reason }) => `${signed(points)}: ${reason}`),
    row.isPlaced && row.aheadOn === 'meetings' && 'ahead on their meetings',
    // The total score has a column, so a tie that it breaks needs no words.
    row.isPlaced &&
      row.aheadOn === 'score' &&
      type !== 'total' &&
      `ahead on ${which} ${game.words.score} (${row.countedScore})`,
  ]
  return notes.filter(Boolean).join(' · ')
}

export function standingsTable(campaign: Campaign): ReportTable {
  const { words, seats, isCooperative } = gameOf(campaign)
  const { verdicts, score } = words
  const rows = standings(campaign).toSorted(
    (a, b) =>
      a.place - b.place ||
      Number(hasAPlace(b)) - Number(hasAPlace(a)) ||
      Number(b.active) - Number(a.active),
  )
  // Hide the Lost column in games with many players, where most places are neither win nor loss.
  const isShown = {
    win: true,
    draw: rows.some((row) => row.verdicts.draw),
    loss: seats.paired || isCooperative,
  }
  const shown = (['win', 'draw', 'loss'] as const).filter((verdict) => isShown[verdict])
  const notes = rows.map((row) => notesOn(campaign, row))
  const hasNotes = notes.some(Boolean)
  return {
    title: 'Standings',
    columns: [
      'Place',
      'Player',
      'Played',
      ...shown.map((one) => verdicts[one]),
      score,
      rankingName(rankingOf(campaign)),
      ...(hasNotes ? ['Notes'] : []),
    ],
    rows: rows.map((row, index) => [
      hasAPlace(row) ? row.place : '–',
      row.active ? row.name : `${row.name} (dropped out)`,
      row.played,
      ...shown.map((verdict) => row.verdicts[verdict]),
      row.score,
      row.points,
      ...(hasNotes ? [notes[index] ?? ''] : []),
    ]),
  }
}

/** Who has gone up or down in the latest round, and by how many places. */
export function moversIn(campaign: Campaign): { name: string; places: number }[] {
  const earlier = standingsARoundAgo(campaign) ?? []
  return standings(campaign).flatMap((row) => {
    const was = earlier.find(({ playerId }) => playerId === row.playerId)
    const hasMoved = was && hasAPlace(was) && hasAPlace(row) && was.place !== row.place
    return hasMoved ? { name: row.name, places: was.place - row.place } : []
  })
}

/** Each player's points after each finished match; null until there is one. */
export function standingsChart(campaign: Campaign): Chart | null {
  const { match } = gameOf(campaign).words
  const steps = finishedMatches(campaign).map(({ number }) => `${capitalised(match)} ${number}`)
  const pointsOf = pointsThroughHistory(campaign)
  const series = standings(campaign)
    .filter((row) => row.played)
    .map(({ name, playerId }) => ({ name, values: [0, ...pointsOf(playerId)] }))
  return series.length ? { title: 'The season so far', steps: ['Start', ...steps], series } : null
}
