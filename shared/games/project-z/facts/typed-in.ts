import { byId } from '../../../core/by-id'
import { newFighters, newSide } from '../match/start'
import type { Fight } from '../match/state'
import { aftermath, type Aftermath, type TeamPart } from '../roster/aftermath'
import { conditionOf } from '../roster/fielding'
import { ableOn, usualCards } from '../roster/lineups'
import { blankTeam, miniaturesOf, type Team } from '../roster/team'
import { SCENARIOS } from '../scenarios/built-in'
import type { Scenario } from '../scenarios/scenario'
import type { MiniatureRef, PlayedFight, TeamFacts } from './state'
import { correct } from './tracked'

// A typed-in game is counted by the tracker's rules, on a table that is laid out from its facts.

export const scenarioOf = ({ state, scenarioId }: Pick<PlayedFight, 'state' | 'scenarioId'>) =>
  state?.scenario ?? byId(SCENARIOS, scenarioId)

const absentIn = (facts: TeamFacts | null | undefined): number[] =>
  Object.entries(facts?.miniatures ?? {}).flatMap(([number, { end }]) =>
    end === 'absent' ? Number(number) : [],
  )

/** The numbers of one team's miniatures that the facts say something of, or name as killer or carrier. */
function namedOn({ facts, sides }: PlayedFight, side: number): number[] {
  const refs = [
    ...facts.sides.flatMap((team) => Object.values(team?.miniatures ?? {}).map(({ by }) => by)),
    ...(facts.table?.loot ?? []).map(({ at }) => at),
  ].filter((ref): ref is MiniatureRef => typeof ref === 'object' && 'number' in ref)
  return [
    ...Object.keys(facts.sides[side]?.miniatures ?? {}).map(Number),
    ...refs.flatMap(({ teamId, number }) => (teamId === sides[side]?.entrantId ? number : [])),
  ]
}

export function cardsOf({ facts, sides, campaign }: PlayedFight, side: number): string[] {
  const enlisted = campaign.roster.teams[sides[side]?.entrantId ?? '']
  return facts.sides[side]?.unitIds ?? (enlisted ? usualCards(enlisted, campaign.rulings) : [])
}

/** Those due a rest. One may have played all the same, if a game between is not yet typed in. */
function restingOn(played: PlayedFight, side: number): number[] {
  const { roster, rulings } = played.campaign
  const team = roster.teams[played.sides[side]?.entrantId ?? '']?.team
  if (played.state || !team) return []
  const cards = cardsOf(played, side)
  return miniaturesOf({ units: team.units.filter(({ id }) => cards.includes(id)) })
    .filter(({ miniature }) => conditionOf(team, miniature, rulings) === 'resting')
    .map(({ miniature }) => miniature.number)
}

/** How a miniature ended, until the facts say otherwise. */
export const usualEnd = (played: PlayedFight, side: number, number: number) =>
  restingOn(played, side).includes(number) ? 'absent' : 'operative'

/** A side's team with those who were fit on its cards, any that the facts name, and `others`. */
function lineupOf(played: PlayedFight, side: number, others: number[]): Team {
  const { roster, rulings } = played.campaign
  const { entrantId = `side-${side}`, label = '' } = played.sides[side] ?? {}
  const enlisted = roster.teams[entrantId]
  if (!enlisted) return blankTeam(entrantId, label, 'survivors')
  const cards = cardsOf(played, side)
  const named = [...namedOn(played, side), ...others]
  const units = enlisted.team.units.map((unit) => {
    const able = cards.includes(unit.id) ? ableOn(unit, enlisted, rulings) : []
    const miniatures = unit.miniatures.filter(
      (one) => able.includes(one) || named.includes(one.number),
    )
    return { ...unit, miniatures }
  })
  return { ...enlisted.team, units: units.filter(({ miniatures }) => miniatures.length) }
}

/** The table at the end of a typed-in game. */
export function laidOut(played: PlayedFight, whom?: 'with the absent'): Fight {
  const { facts, sides, campaign } = played
  const teams = sides.map((_, side) => lineupOf(played, side, whom ? restingOn(played, side) : []))
  const scenario = scenarioOf(played) ?? (SCENARIOS[0] as Scenario)
  const fight: Fight = {
    scenario: {
      ...scenario,
      scoring: facts.table?.scoring ?? scenario.scoring,
      objectives: facts.table?.objectives ?? [],
    },
    faces: campaign.roster.faces,
    sides: teams.map((team, zone) =>
      newSide(
        { team, label: sides[zone]?.label || team.name, player: null },
        { zone, survival: [] },
      ),
    ),
    fighters: teams.flatMap((team, side) =>
      newFighters(team, side, campaign.rulings)
        .filter(({ number }) => whom || !absentIn(facts.sides[side]).includes(number))
        .map((fighter) => ({ ...fighter, health: 'operative' as const })),
    ),
    loot: [],
    turn: 1,
    phase: 'count-up',
    active: null,
  }
  correct(fight, facts)
  return fight
}

export function typedInAftermath(played: PlayedFight, earlier: Aftermath | null): Aftermath {
  const { facts, sides, campaign } = played
  const attacker = sides.findIndex(({ entrantId }) => entrantId === facts.table?.attackerId)
  const counted = aftermath(laidOut(played), earlier, attacker)
  const teams = sides.flatMap(({ entrantId: teamId = '' }, side) => {
    const part = counted.teams[teamId]
    if (!part) return []
    const named = namedOn(played, side)
    const units = facts.sides[side]?.unitIds
    // The cards that the team has today are noted, so that one added later gains nothing from this.
    const cards = campaign.roster.teams[teamId]?.team.units.map(({ id }) => id) ?? []
    const stored: TeamPart = {
      units: units ?? [],
      otherLoot: part.otherLoot,
      miniatures: Object.fromEntries(
        Object.entries(part.miniatures).filter(([number]) => named.includes(Number(number))),
      ),
      others: {
        unitIds: units ?? earlier?.teams[teamId]?.others?.unitIds ?? cards,
        absent: absentIn(facts.sides[side]),
      },
    }
    return [[teamId, stored] as const]
  })
  return { ...counted, teams: Object.fromEntries(teams), isTypedIn: true }
}
