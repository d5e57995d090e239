import type { ReportTable } from '../../core/report'
import { total } from '../../core/total'
import { gameOf } from '../../games/list'
import { finishedMatches, type Campaign } from '../campaign'
import { earningsOf } from '../season/earnings'
import { rankingName, rankingOf } from '../season/ranking'
import { hasResult, roundsOf, roundWordOf } from '../season/rounds'
import { standings } from '../season/standings'
import { hasAPlace } from './standings-table'

/** Each player's points in each round or night, the latest first so that it is in sight. */
export function roundsTable(campaign: Campaign): ReportTable {
  const rounds = roundsOf(campaign).filter(hasResult).toReversed()
  const earnings = earningsOf(
    campaign,
    rounds,
    rounds.flatMap(({ matches }) => matches),
  )
  const rows = standings(campaign).map(({ playerId, name, points }) => {
    const own = earnings.filter((one) => one.playerId === playerId)
    const cells = rounds.map(({ id }) => {
      const then = own.filter(({ roundId }) => roundId === id)
      return then.length ? total(then, (one) => one.points) : ''
    })
    return [name, points, ...cells]
  })
  return {
    title: `Points by ${roundWordOf(gameOf(campaign))}`,
    columns: ['Player', rankingName(rankingOf(campaign)), ...rounds.map(({ name }) => name)],
    rows,
  }
}

/** Who has met whom: how often each row's player finished above the column's, and below. */
export function meetingsTable(campaign: Campaign): ReportTable {
  const players = standings(campaign).filter(({ played }) => played)
  const tallies = new Map<string, { above: number; level: number; below: number }>()
  for (const { result } of finishedMatches(campaign)) {
    const sides = result?.sides.filter(({ isUnranked }) => !isUnranked) ?? []
    for (const [one, other] of sides.flatMap((side) =>
      sides.map((rival) => [side, rival] as const),
    )) {
      const key = `${one.playerId} ${other.playerId}`
      const tally = tallies.get(key) ?? { above: 0, level: 0, below: 0 }
      if (one.place === other.place) tally.level++
      else tally[one.place < other.place ? 'above' : 'below']++
      tallies.set(key, tally)
    }
  }
  function cell(one: string, other: string): string {
    const tally = one === other ? undefined : tallies.get(`${one} ${other}`)
    if (!tally) return ''
    const parts = [
      tally.above && `won ${tally.above}`,
      tally.level && `drew ${tally.level}`,
      tally.below && `lost ${tally.below}`,
    ]
    return parts.filter(Boolean).join(', ')
  }
  return {
    title: 'Head to head',
    columns: ['Player', ...players.map(({ name }) => name)],
    rows: players.map(({ playerId, name }) => [
      name,
      ...players.map((other) => cell(playerId, other.playerId)),
    ]),
  }
}

/** A line for each player, since a chat does not keep columns. */
export function standingsAsText(campaign: Campaign): string {
  const lines = standings(campaign)
    .filter(({ played, points }) => played || points)
    .map(
      (row) =>
        `${hasAPlace(row) ? `${row.place}.` : '–'} ${row.name}: ${row.points} (${row.played} played)`,
    )
  const by = rankingName(rankingOf(campaign)).toLowerCase()
  return [`${campaign.title}, by ${by}`, ...lines].join('\n')
}

/** A grid for a chat: each player's name, then each cell that is not empty, after its heading. */
export function gridAsText({ title, columns, rows }: ReportTable): string {
  const lines = rows.map(([name, ...cells]) => {
    const filled = cells.flatMap((cell, index) =>
      cell === '' ? [] : `${columns[index + 1]}: ${cell}`,
    )
    return [name, ...filled].join(' · ')
  })
  return [title, ...lines].join('\n')
}
