import type { ReportTable } from '../../core/report'
import { total } from '../../core/total'
import { gameOf } from '../../games/list'
import { finishedMatches, rulingsOf, type Campaign } from '../campaign'
import { rankingName, rankingOf } from '../season/ranking'
import { standings } from '../season/standings'

/** Each player's points on each night. `nightOf` names a time's day, as the reader's clock has it. */
export function nightsTable(campaign: Campaign, nightOf: (time: string) => string): ReportTable {
  const game = gameOf(campaign)
  const rulings = rulingsOf(campaign)
  const played = finishedMatches(campaign).flatMap(({ startedAt, result }) => {
    const night = nightOf(startedAt)
    const ranked = result?.sides.filter(({ isUnranked }) => !isUnranked) ?? []
    return ranked.map((side) => ({ night, side }))
  })
  const nights = [...new Set(played.map(({ night }) => night))]
  const rows = standings(campaign).map(({ playerId, name, points }) => {
    const own = played.filter(({ side }) => side.playerId === playerId)
    const cells = nights.map((night) => {
      const then = own.filter((one) => one.night === night)
      return then.length ? total(then, ({ side }) => game.points(side, rulings)) : ''
    })
    return [name, points, ...cells]
  })
  return {
    title: 'Points by night',
    columns: ['Player', rankingName(rankingOf(campaign)), ...nights],
    rows,
  }
}

/** A line for each player, since a chat does not keep columns. */
export function standingsAsText(campaign: Campaign): string {
  const lines = standings(campaign)
    .filter(({ played }) => played)
    .map(({ place, name, points, played }) => `${place}. ${name}: ${points} (${played} played)`)
  const by = rankingName(rankingOf(campaign)).toLowerCase()
  return [`${campaign.title}, by ${by}`, ...lines].join('\n')
}
