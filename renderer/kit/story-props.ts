import type { Season, ToldMatch } from '@shared/campaign/reports/story'
import type { GameTypes } from '@shared/core/game'
import { dateOnly } from '../ui/times'

export interface SeasonProps<T extends GameTypes = GameTypes> {
  season: Season<T>
}

export interface ToldProps<T extends GameTypes = GameTypes> extends SeasonProps<T> {
  told: ToldMatch<T>
}

const STATUS_WORDS = { playing: 'Not finished yet', abandoned: 'Abandoned', finished: '' }

/** The small line under a report's title: "Round 3 · 6 January 2026 · Corrected". */
export function aboutMatch({ match, round }: Pick<ToldMatch, 'match' | 'round'>): string {
  const status = match.struck ? 'Struck out' : STATUS_WORDS[match.status]
  const parts = [round, dateOnly(match.startedAt), status, match.corrected && 'Corrected']
  return parts.filter(Boolean).join(' · ')
}
