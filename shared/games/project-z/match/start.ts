import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Id } from '../../../core/fields'
import type { Player } from '../../../core/game'
import { done, impossible, refuse, upheld } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { underdogs } from '../hold-out/edge'
import { conditionOf, fielded } from '../roster/fielding'
import { listTeams, type ListedTeam, type Roster } from '../roster/state'
import {
  heldSurvival,
  MiniatureNumber,
  MAX_CARDS,
  SurvivalCards,
  totalsOf,
  type Team,
} from '../roster/team'
import type { Rulings } from '../rulings'
import { builtInScenarios } from '../scenarios/built-in'
import { withLayout } from '../scenarios/editing'
import { CARRIED_LOOT, Layout, MAX, Scenario } from '../scenarios/scenario'
import { lootCarriers, objectionsToLineup, type OtherGame } from './rules/lineup'
import { SideId, type Fight, type Fighter, type Side } from './state'

const Seat = z.strictObject({
  teamId: Id,
  /** Which deployment zone. In a Breakthrough the lowest attacks. */
  zone: SideId,
  /** Null to use the Survival cards that the team already lists. */
  survival: SurvivalCards.nullable(),
  /** The cards that the team fields in this game. If this is left out, it fields them all. */
  unitIds: z.array(Id).max(MAX_CARDS).optional(),
})
type Seat = z.infer<typeof Seat>

export const Setup = z.strictObject({
  /** The id of one of the guide's scenarios, or a copy of one of the user's own. */
  scenario: z.union([Id, Scenario]),
  /** Null to use the scenario's own layout. */
  layout: Layout.nullable(),
  seats: z.array(Seat).min(1).max(MAX.sides),
  /** Breakthrough: the numbers of the attacker's miniatures that start with the Loot. */
  carriers: z.array(MiniatureNumber).max(CARRIED_LOOT).optional(),
  /** The table has overruled Hold Out's objections to starting. */
  override: z.boolean().optional(),
})
export type Setup = z.infer<typeof Setup>

/** The scenario as these teams, as fielded, will play it. */
export function scenarioFor(
  { scenario, layout }: Pick<Setup, 'scenario' | 'layout'>,
  teams: Team[],
  rulings: Rulings,
): Scenario | undefined {
  const living = teams.find(({ faction }) => faction !== 'zombie-team') ?? teams[0]
  const cards = living ? living.units.length : 3
  const base =
    typeof scenario === 'string' ? byId(builtInScenarios(cards, rulings), scenario) : scenario
  return base && layout ? withLayout(base, layout) : base
}

export function newSide(
  { team, label, player }: Omit<ListedTeam, 'books'>,
  seat: Pick<Seat, 'zone' | 'survival'>,
  underdog = 0,
): Side {
  const grit = totalsOf(team).grit + underdog
  return {
    teamId: team.id,
    name: label,
    faction: team.faction,
    zone: seat.zone,
    playerId: player?.id ?? null,
    player: player?.name ?? '',
    cards: team.units.map(({ card }) => card),
    unitIds: team.units.map(({ id }) => id),
    weapons: team.weapons,
    grit,
    pool: grit,
    ...(underdog > 0 && { underdog }),
    survival: heldSurvival(team, seat.survival ?? team.survival),
    desperationUsed: false,
    hopeLost: false,
    extraCard: false,
    zombieKills: 0,
    horde: 0,
    extraMarkers: 0,
    extraVp: 0,
  }
}

export function newFighters(team: Team, side: number, rulings: Rulings): Fighter[] {
  return team.units.flatMap((unit, card) =>
    unit.miniatures.map((miniature) => ({
      side,
      card,
      number: miniature.number,
      ...(miniature.shown && { shown: miniature.shown }),
      nickname: miniature.nickname,
      ...(miniature.photo && { photo: miniature.photo }),
      weapons: miniature.weapons,
      female: miniature.female,
      prospect: miniature.prospect,
      driver: miniature.driver && team.faction === 'motorcycle-gang',
      ...(!!miniature.scars && { scars: miniature.scars }),
      ...(miniature.scarNames && { scarNames: miniature.scarNames }),
      ...(miniature.advances && { advances: miniature.advances }),
      health: conditionOf(team, miniature, rulings) === 'shocked' ? 'shocked' : 'operative',
      wounds: 0,
      slainBy: null,
      escaped: false,
      reload: {},
      spent: [],
      moved: false,
      acted: null,
      strikes: 0,
    })),
  )
}

/** Breakthrough: the attacker starts with five Loot markers, one a miniature. */
function handOutLoot(fight: Fight, carriers: number[]): void {
  for (const [holder, { side, number }] of fight.fighters.entries()) {
    if (!side && carriers.includes(number)) fight.loot.push({ value: 1, holder, lies: 'placed' })
  }
}

export function start(
  setup: Setup,
  campaign: { roster: Roster; players: Player[]; matches: OtherGame[] },
  rulings: Rulings,
) {
  const known = listTeams(campaign)
  const seated = setup.seats
    .toSorted((a, b) => a.zone - b.zone)
    .flatMap((seat) => {
      const found = known.find(({ team }) => team.id === seat.teamId)
      return found ? [{ ...found, unitIds: seat.unitIds, seat }] : []
    })
  if (seated.length < setup.seats.length) return impossible('That team is not in this campaign.')
  const teams = seated.map(({ team, unitIds }) => fielded(team, rulings, unitIds))
  if (new Set(teams.map(({ id }) => id)).size < teams.length) {
    return impossible('A team cannot play against itself. Duplicate it first.')
  }
  if (new Set(setup.seats.map(({ zone }) => zone)).size < teams.length) {
    return refuse('Deployment', 'Two teams cannot take the same zone.')
  }
  const objections = seated.flatMap((one) => objectionsToLineup(one, campaign.matches, rulings))
  const refusal = upheld({ override: !!setup.override }, ...objections)
  if (refusal) return refusal
  const scenario = scenarioFor(setup, teams, rulings)
  if (!scenario) return impossible('There is no such scenario.')

  const isBreakthrough = scenario.scoring === 'breakthrough'
  const bonuses = underdogs(seated, rulings)
  const state: Fight = {
    scenario,
    faces: campaign.roster.faces,
    sides: seated.map((one, id) =>
      newSide({ ...one, team: teams[id]! }, one.seat, bonuses[id]?.grit),
    ),
    fighters: teams.flatMap((team, side) => newFighters(team, side, rulings)),
    loot: scenario.layout.loot.map(({ value }) => ({ value, holder: null, lies: 'placed' })),
    turn: 1,
    phase: 'initiative',
    active: isBreakthrough || teams.length === 1 ? 0 : null,
    ...(objections.length > 0 && { isOverruled: true }),
  }
  if (isBreakthrough) handOutLoot(state, lootCarriers(teams[0]!, rulings, setup.carriers).chosen)
  const names = listed(state.sides.map(({ name }) => name))
  return {
    ...done(`${state.isOverruled ? 'Overruled: ' : ''}${scenario.name} begins: ${names}`),
    title: scenario.name,
    state,
  }
}
