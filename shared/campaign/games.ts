import type { Game } from '../core/game'
import { projectZ } from '../games/project-z/game'
import { adrenaline } from '../games/adrenaline'
import { infection } from '../games/infection'

/** The list of games. With `renderer/games/screens.ts`, it is the only place that names one. */
export const GAMES: readonly Game[] = [projectZ, infection, adrenaline]

export const findGame = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id)

export function gameOf(campaign: { game: string }): Game {
  const game = findGame(campaign.game)
  if (!game) throw new Error(`Unknown game: ${campaign.game}`)
  return game
}
