import { hasAPlace } from '@shared/campaign/reports/standings-table'
import type { TableRow, ToldSide } from '@shared/campaign/reports/story'
import { characterOf, type CharacterId } from '@shared/games/adrenaline/data/characters'

/** A player on a podium or a score bar. */
export interface Placed {
  id: string
  name: string
  photo?: string | undefined
  character?: CharacterId | undefined
  place: number
  score: number
  /** The small line under the name. */
  detail: string
}

export const placedInMatch = (sides: ToldSide[]): Placed[] =>
  sides
    .map(({ playerId, name, photo, entrantId, place, score, label }) => ({
      id: playerId ?? name,
      name,
      photo,
      character: characterOf(entrantId),
      place,
      score,
      detail: label,
    }))
    .sort((a, b) => a.place - b.place)

export const placedInLeague = (table: TableRow[]): Placed[] =>
  table
    .filter(hasAPlace)
    .map(({ playerId, name, photo, entrantId, place, points, verdicts, played }) => ({
      id: playerId,
      name,
      photo,
      character: characterOf(entrantId),
      place,
      score: points,
      detail: `Won ${verdicts.win} of ${played}`,
    }))

export const winnersOf = (placed: Placed[]): string[] =>
  placed.flatMap(({ place, name }) => (place === 1 ? name : []))
