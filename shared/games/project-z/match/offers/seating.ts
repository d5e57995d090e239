import { shuffle, type Random } from '../../../../core/dice'
import type { SurvivalCard } from '../../data/card'
import type { ListedTeam } from '../../roster/state'
import { SURVIVAL_CARDS } from '../../roster/team'
import type { Rulings } from '../../rulings'
import { ZONE_NAMES } from '../../scenarios/editing'
import { deploymentZones, MAX, type Scenario } from '../../scenarios/scenario'
import { rollInitiative } from '../rules/combat-dice'

export type SeatedTeam = ListedTeam & { zone: number }

/** Deployment zones by team id. */
type Zones = Record<string, number>

/** Rolls the initiative for set-up: the team ids from first to last, and each team's hits. */
export function rollOrder(teamIds: string[], rulings: Rulings, random: Random) {
  const { order, hits } = rollInitiative(teamIds.length, rulings, random)
  return {
    order: order.flatMap((side) => teamIds[side] ?? []),
    hits: Object.fromEntries(teamIds.map((id, side) => [id, hits[side] ?? 0])),
  }
}

/** In the order of initiative, each team takes the zone that it chose, or else the first free one. */
export function seatTeams(playing: ListedTeam[], order: string[], chosen: Zones): SeatedTeam[] {
  const rank = (id: string) => (order.includes(id) ? order.indexOf(id) : order.length)
  const free = [...Array(MAX.sides).keys()]
  return playing
    .toSorted((a, b) => rank(a.team.id) - rank(b.team.id))
    .map((listed) => {
      const wanted = Math.max(0, free.indexOf(chosen[listed.team.id] ?? -1))
      return { ...listed, zone: free.splice(wanted, 1)[0] ?? 0 }
    })
}

/** A team takes a zone, and whoever had it takes that team's old one. */
export function takeZone(seats: SeatedTeam[], taker: SeatedTeam, zone: number): Zones {
  const zones: Zones = {}
  for (const seat of seats) zones[seat.team.id] = seat.zone === zone ? taker.zone : seat.zone
  zones[taker.team.id] = zone
  return zones
}

/** The names of the zones to pick from: the scenario's own, and more if there are more teams. */
export function zoneNames({ layout }: Scenario, seats: SeatedTeam[]): string[] {
  const zones = deploymentZones(layout)
  const count = Math.max(zones.length, ...seats.map(({ zone }) => zone + 1))
  return ZONE_NAMES.slice(0, count).map((name, zone) => zones[zone]?.label || name)
}

/** Whether this team is already playing, or a zone is still free for it. */
export const hasSeatFor = (playing: string[], teamId: string): boolean =>
  playing.includes(teamId) || playing.length < MAX.sides

/** Each team is dealt five Survival cards, or an equal share of a smaller deck. */
export const survivalShare = (deck: number, teams: number): number =>
  teams ? Math.min(SURVIVAL_CARDS, Math.floor(deck / teams)) : 0

export function dealSurvival(cards: SurvivalCard[], teamIds: string[], random: Random) {
  const deck = shuffle(cards, random)
  const share = survivalShare(cards.length, teamIds.length)
  return Object.fromEntries(teamIds.map((id) => [id, deck.splice(0, share)]))
}

/** How many of a team's five Survival cards are not noted, and so are dealt at the table. */
export const stillToDeal = (noted: number): number => Math.max(0, SURVIVAL_CARDS - noted)
