import { total } from '../../../core/total'
import { listed, plural } from '../../../core/words'
import { conditionOf, fielded, holdsOut } from '../roster/fielding'
import type { Books } from '../roster/state'
import { miniaturesOf, placesOf, type Team, type Unit } from '../roster/team'
import type { Rulings } from '../rulings'
import { freeCardsLeft, ownsCard } from './spending'

/** A team with the cards that it takes to one game. With no `unitIds`, it takes all. */
export interface Lineup {
  team: Team
  books: Books
  unitIds?: string[]
}

/** Edge: a team's advances, less its scars, less a penalty for each resting or newly dead miniature. */
export function edgeOf({ team, books, unitIds }: Lineup, rulings: Rulings) {
  const { units } = fielded(team, rulings, unitIds)
  const playing = miniaturesOf({ units }).map(({ miniature }) => miniature)
  const missing = team.units
    .filter(({ id }) => units.some((unit) => unit.id === id))
    .flatMap(placesOf)
    .filter((miniature) => {
      const condition = conditionOf(team, miniature, rulings)
      return (
        condition === 'resting' || (condition === 'dead' && books.lost.includes(miniature.number))
      )
    })
  const advances = total(playing, (one) => one.advances?.length ?? 0)
  const scars = total(playing, (one) => one.scars ?? 0)
  const loss = missing.length * (rulings['hold-out-underdog'][0] ?? 0)
  const reasons = [
    advances && plural(advances, 'advance'),
    scars && plural(scars, 'scar'),
    missing.length && `${plural(missing.length, 'miniature')} missing`,
  ]
  return { total: advances - scars - loss, why: listed(reasons.flatMap((one) => one || [])) }
}

/** The underdog: extra Grit for an edge below the best. Null for a team outside Hold Out. */
export function underdogs(lineups: Lineup[], rulings: Rulings) {
  const [, step = 1, most = 0] = rulings['hold-out-underdog']
  const edges = lineups.map((one) => (holdsOut(one.team, rulings) ? edgeOf(one, rulings) : null))
  const best = Math.max(...edges.flatMap((edge) => edge?.total ?? []))
  return edges.map((edge) => {
    if (!edge) return null
    const behind = best - edge.total
    return { edge, behind, grit: Math.min(most, Math.floor(behind / step)) }
  })
}

/** The cards that must be paid for before they are fielded: those beyond the team's first four. */
export function unpaidCards({ team, books, unitIds }: Lineup, rulings: Rulings): Unit[] {
  if (!holdsOut(team, rulings)) return []
  const { units } = fielded(team, rulings, unitIds)
  return units.filter(({ id }) => !ownsCard(books, id)).slice(freeCardsLeft(books, rulings))
}
