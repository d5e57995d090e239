import { mapValues } from '../../../core/map-values'
import type { Rulings } from '../rulings'
import type { Aftermath, TeamPart } from './aftermath'
import { holdsOut, isFit } from './fielding'
import { newBooks, type Enlisted, type Roster } from './state'
import { placesOf, type Miniature, type Unit } from './team'

// A typed-in game stores its cards, and not who was fit to play. That is worked out at its place in
// the ledger, so games can be typed in in any order.

/** Where nobody said which cards were fielded: all of them, but for those on Hold Out's bench. */
export function usualCards(
  { team, books = newBooks() }: Enlisted,
  rulings: Rulings,
  unitIds = team.units.map(({ id }) => id),
): string[] {
  if (!holdsOut(team, rulings)) return unitIds
  const { freeCards, boughtCards } = books
  const first = unitIds
    .filter((id) => !boughtCards.includes(id))
    .slice(0, rulings['hold-out-cards'])
  const owned = [...(freeCards.length ? freeCards : first), ...boughtCards]
  return unitIds.filter((id) => owned.includes(id))
}

/** A card's miniatures that can play now. A recruit is in the roster from before it is hired. */
export function ableOn(unit: Unit, { team, books }: Enlisted, rulings: Rulings): Miniature[] {
  const isHired = ({ replaces }: Miniature) =>
    !replaces ||
    !holdsOut(team, rulings) ||
    !!books?.entries.some(({ entry }) => entry.type === 'recruit' && entry.number === replaces)
  const hired = placesOf({ miniatures: unit.miniatures.filter(isHired) })
  return hired.filter((miniature) => isFit(team, miniature, rulings))
}

/** The numbers of those who played in a typed-in game without being named in its facts. */
export function unnamedPlayers(enlisted: Enlisted, part: TeamPart, rulings: Rulings): number[] {
  if (!part.others) return []
  const { unitIds, absent } = part.others
  const cards = part.units.length ? part.units : usualCards(enlisted, rulings, unitIds)
  return enlisted.team.units
    .filter(({ id }) => cards.includes(id))
    .flatMap((unit) => ableOn(unit, enlisted, rulings))
    .map(({ number }) => number)
    .filter((number) => !absent.includes(number) && !part.miniatures[number])
}

export function withPlayers(part: TeamPart, numbers: number[] = []): TeamPart {
  const unnamed = Object.fromEntries(
    numbers.map((number) => [number, { end: 'operative' as const }]),
  )
  return { ...part, miniatures: { ...unnamed, ...part.miniatures } }
}

/** A game's aftermath with all who played in it. `roster` is the ledger's, after that game. */
export const inFull = (after: Aftermath, gameId: string, roster: Roster): Aftermath => ({
  ...after,
  teams: mapValues(after.teams, (part, teamId) =>
    withPlayers(part, roster.teams[teamId]?.unnamedPlayers?.[gameId]),
  ),
})
