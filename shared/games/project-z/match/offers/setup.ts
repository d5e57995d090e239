import { underdogs } from '../../hold-out/edge'
import { fielded } from '../../roster/fielding'
import type { Team } from '../../roster/team'
import type { Rulings } from '../../rulings'
import type { Scenario } from '../../scenarios/scenario'
import { cardsDue, lootCarriers, objectionsToLineup, sideIn, type OtherGame } from '../rules/lineup'
import type { SeatedTeam } from './seating'

/** The number of cards to suggest: the most that every team has, within the scenario's advice. */
export function usualCardCount(scenario: Scenario, teams: Team[], rulings: Rulings): number {
  const [least, most] = scenario.cards
  if (scenario.id === 'breakthrough') return most
  const counts = teams.map((team) => fielded(team, rulings).units.length).filter(Boolean)
  return Math.max(least, Math.min(most, ...counts))
}

/** The cards that a team fields by default: those of its last game, and then others in order. */
export function usualCards(team: Team, count: number, games: OtherGame[], rulings: Rulings) {
  const last = games.flatMap((game) => sideIn(game, team) ?? []).at(-1)?.unitIds ?? []
  return fielded(team, rulings)
    .units.map(({ id }) => id)
    .toSorted((a, b) => Number(last.includes(b)) - Number(last.includes(a)))
    .slice(0, count)
}

/** What the user has chosen in the wizard. The cards and the carriers are by team id. */
interface Choices {
  agreed: number | null
  cards: Record<string, string[]>
  carriers: Record<string, number[]>
}

/** Each seated team as it would take the table, with defaults for whatever is not yet chosen. */
export function setupOffers(
  games: OtherGame[],
  scenario: Scenario,
  seated: SeatedTeam[],
  choices: Choices,
  rulings: Rulings,
) {
  const teams = seated.map(({ team }) => team)
  const agreed = choices.agreed ?? usualCardCount(scenario, teams, rulings)
  const seats = seated.map((seat) => {
    const { team, zone } = seat
    const isFirstZone = seated.every((other) => other.zone >= zone)
    const due = cardsDue(scenario, agreed, isFirstZone)
    const picked = choices.cards[team.id] ?? usualCards(team, due, games, rulings)
    const tonight = fielded(team, rulings, picked)
    return { ...seat, due, tonight, unitIds: tonight.units.map(({ id }) => id) }
  })
  const byZone = seats.toSorted((a, b) => a.zone - b.zone)
  const attacker = scenario.scoring === 'breakthrough' ? byZone[0]?.tonight : undefined
  return {
    agreed,
    seats,
    byZone,
    underdogs: underdogs(seats, rulings),
    objections: seats.flatMap((seat) => objectionsToLineup(seat, games, rulings)),
    carriers: attacker && {
      team: attacker,
      ...lootCarriers(attacker, rulings, choices.carriers[attacker.id]),
    },
  }
}
