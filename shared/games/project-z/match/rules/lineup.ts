import { impossible, refuse, type Refused } from '../../../../core/outcome'
import { listed, plural } from '../../../../core/words'
import { effectiveTraits, has } from '../../data/traits'
import { unpaidCards, type Lineup } from '../../hold-out/edge'
import { conditionOf, fielded, holdsOut, isWipedOut } from '../../roster/fielding'
import { miniaturesOf, placesOf, type Team } from '../../roster/team'
import type { Rulings } from '../../rulings'
import type { Scenario } from '../../scenarios/scenario'
import type { Fight } from '../state'

/** A game of the campaign, as far as setting up another needs it. */
export interface Underway {
  title: string
  status: string
  state: Fight | null
}

const sideIn = ({ state }: Underway, team: Team) =>
  state?.sides.find(({ teamId }) => teamId === team.id)

/** All that stops a team from starting. In Hold Out it rolls its fates, pays, and plays once at a time. */
export function objectionsToLineup(
  lineup: Lineup & { label: string },
  games: Underway[],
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

/** The number of cards to suggest: the most that every team has, within the scenario's advice. */
export function usualCardCount(scenario: Scenario, teams: Team[], rulings: Rulings): number {
  const [least, most] = scenario.cards
  if (scenario.id === 'breakthrough') return most
  const counts = teams.map((team) => fielded(team, rulings).units.length).filter(Boolean)
  return Math.max(least, Math.min(most, ...counts))
}

/** All field the agreed number, but for a Breakthrough's defender, who has one fewer. */
export const cardsDue = (scenario: Scenario, agreed: number, isFirstZone: boolean): number =>
  scenario.id === 'breakthrough' && !isFirstZone ? Math.max(1, agreed - 1) : agreed

/** Tonight's cards unless told otherwise: those of its last game, and then its first others. */
export function usualCards(team: Team, count: number, games: Underway[], rulings: Rulings) {
  const last = games.flatMap((game) => sideIn(game, team) ?? []).at(-1)?.unitIds ?? []
  return fielded(team, rulings)
    .units.map(({ id }) => id)
    .toSorted((a, b) => Number(last.includes(b)) - Number(last.includes(a)))
    .slice(0, count)
}

export const CARRIED_LOOT = 5

/** Breakthrough: who of the attacker, as fielded, may start with Loot, and who does. */
export function carrierOffers(team: Team, rulings: Rulings, wanted?: number[]) {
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
