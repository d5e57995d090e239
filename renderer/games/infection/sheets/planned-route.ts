import type { Route } from '@shared/games/infection/data/stage'

/** What the wizard gives the stage sheet. `tokens` is for each stage, by the wizard's own rulings. */
export type PlannedRoute = Route & { tokens: number }
