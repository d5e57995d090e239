import { impossible, refuse, type Refused } from '../../../../core/outcome'
import { listed, plural } from '../../../../core/words'
import { effectiveTraits, has } from '../../data/traits'
import { unpaidCards, type Lineup } from '../../hold-out/edge'
import { conditionOf, fielded, holdsOut, isWipedOut } from '../../roster/fielding'
import { miniaturesOf, placesOf, type Team } from '../../roster/team'
import type { Rulings } from '../../rulings'
import { CARRIED_LOOT, type Scenario } from '../../scenarios/scenario'
import type { Fight } from '../state'

/** What setting up a game needs to know of the campaign's other games. */
export interface OtherGame {
  title: string
  status: string
  state: Fight | null
}

export const sideIn = ({ state }: OtherGame, team: Team) =>
  state?.sides.find(({ teamId }) => teamId === team.id)

/**
 * Every reason why a team cannot start. In Hold Out it must also have rolled its fates, paid for its
 * cards and finished its last game.
 */
export function objectionsToLineup(
  lineup: Lineup & { label: string },
  games: OtherGame[],
  rulings: Rulings,
): Refused[] {
  const { team, label, unitIds } = lineup
  if (isWipedOut(team, rulings)) return [impossible(`${label} has nobody fit to play.`)]
  const hasNoCards = team.units.length > 0 && !fielded(team, rulings, unitIds).units.length
  if (hasNoCards && team.faction !== 'zombie-team') return [impossible(`Pick a card for ${label}.`)]
  if (!holdsOut(team, rulings)) return []
  const open = games.find((game) => game.status === 'playing' && sideIn(game, team))
  const fates = team.units.flatMap(placesOf).filter(({ condition }) => condition === 'awaiting')
  const unpaid = unpaidCards(lineup, rulings).map(({ card }) => card.title)
  return [
    open && `${label} is still playing ${open.title}.`,
    fates.length && `${label} has ${plural(fates.length, 'fate')} to roll first.`,
    unpaid.length && `${label} has not paid for ${listed(unpaid)}.`,
  ].flatMap((message) => (message ? [refuse('Hold Out', message)] : []))
}

/** Each team fields the agreed number of cards, except that a Breakthrough's defender has one fewer. */
export const cardsDue = (scenario: Scenario, agreed: number, isFirstZone: boolean): number =>
  scenario.id === 'breakthrough' && !isFirstZone ? Math.max(1, agreed - 1) : agreed

/** Breakthrough: which of the attacker's miniatures may start with Loot, and which are chosen to. */
export function lootCarriers(team: Team, rulings: Rulings, wanted?: number[]) {
  const able = miniaturesOf(team).filter(
    ({ miniature, unit }) =>
      conditionOf(team, miniature, rulings) !== 'shocked' &&
      !has(effectiveTraits(unit.card.traits), 'Beast'),
  )
  const chosen = able
    .map(({ miniature }) => miniature.number)
    .filter((number) => wanted?.includes(number) ?? true)
    .slice(0, CARRIED_LOOT)
  return { able, chosen, due: Math.min(CARRIED_LOOT, able.length) }
}
