import { byId } from '../core/by-id'
import type { Game } from '../core/game'
import { adrenaline } from './adrenaline/game'
import { infection } from './infection/game'
import { projectZ } from './project-z/game'

/** The list of games. Only it, and the lists of their tools and screens, name one. */
export const GAMES: readonly Game[] = [projectZ, infection, adrenaline]

export const findGame = (id: unknown): Game | undefined => byId(GAMES, id)

export function gameOf(campaign: { game: string }): Game {
  const game = findGame(campaign.game)
  if (!game) throw new Error(`Unknown game: ${campaign.game}`)
  return game
}
