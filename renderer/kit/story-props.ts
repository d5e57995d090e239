import type { Season, ToldMatch } from '@shared/campaign/reports/story'
import type { GameTypes } from '@shared/core/game'

export interface SeasonProps<T extends GameTypes = GameTypes> {
  season: Season<T>
}

export interface ToldProps<T extends GameTypes = GameTypes> extends SeasonProps<T> {
  told: ToldMatch<T>
}
