import type { GameScreens } from './contract'
import { adrenalineScreens } from './adrenaline'
import { infectionScreens } from './infection'
import { projectZScreens } from './project-z'

/** The list of games' screens. With `shared/campaign/games.ts`, it is the only place that names one. */
export const SCREENS: readonly GameScreens[] = [
  projectZScreens,
  infectionScreens,
  adrenalineScreens,
]
