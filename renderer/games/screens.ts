import type { GameScreens } from './contract'

/** The list of games' screens. With `shared/campaign/games.ts`, it is the only place that names one. */
export const SCREENS: readonly GameScreens[] = []
