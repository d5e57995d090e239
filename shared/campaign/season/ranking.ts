import { total } from '../../core/total'
import type { Campaign } from '../campaign'
import type { Ranking } from './state'

/** What one match brought a player. */
export interface Earned {
  points: number
  score: number
}

export const rankingOf = ({ ranking }: Campaign): Ranking => ranking ?? { type: 'total' }

/** The ranking's name, as a column's heading. */
export function rankingName(ranking: Ranking): string {
  if (ranking.type === 'best') return `Best ${ranking.count}`
  return ranking.type === 'average' ? 'Average' : 'Points'
}

export const byEarnings = (a: Earned, b: Earned): number => b.points - a.points || b.score - a.score

/**
 * A player's points as the ranking counts them. Score breaks ties, so it is counted the same way.
 */
export function counted(ranking: Ranking, earned: Earned[]): Earned {
  const kept =
    ranking.type === 'best' ? earned.toSorted(byEarnings).slice(0, ranking.count) : earned
  const divisor = ranking.type === 'average' ? Math.max(1, kept.length) : 1
  const of = (part: keyof Earned) =>
    Math.round((100 * total(kept, (one) => one[part])) / divisor) / 100
  return { points: of('points'), score: of('score') }
}
