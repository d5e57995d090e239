import { isEqual } from '../../../core/is-equal'
import { toggled } from '../match/rules/objectives'
import { characterId } from '../roster/aftermath'
import { miniaturesOf } from '../roster/team'
import {
  blankTeamFacts,
  type GameFacts,
  type MarkerFacts,
  type MiniatureFacts,
  type PlayedFight,
  type TableFacts,
  type TeamFacts,
} from './state'
import { fighterAt } from './tracked'
import { scenarioOf, usualEnd } from './typed-in'

// Each of these gives a game's facts with one answer changed, and whatever follows from it.

export const teamIdOf = ({ state, sides }: PlayedFight, side: number): string =>
  state?.sides[side]?.teamId ?? sides[side]?.entrantId ?? ''

export const teamFactsOf = ({ facts }: PlayedFight, side: number): TeamFacts =>
  facts.sides[side] ?? blankTeamFacts()

/** Until something is said of the table, it is as the scenario lays it out. */
export function tableFactsOf(played: PlayedFight, scenario = scenarioOf(played)): TableFacts {
  const loot = (scenario?.layout.loot ?? []).map(({ value }) => ({ value, at: 'placed' as const }))
  const scoring = scenario?.scoring ?? 'loot'
  const objectives = scenario?.objectives && { objectives: scenario.objectives }
  return played.facts.table ?? { scoring, isWhole: false, attackerId: null, loot, ...objectives }
}

export function withTeam(
  played: PlayedFight,
  side: number,
  changes: Partial<TeamFacts>,
): GameFacts {
  const sides = played.facts.sides.with(side, { ...teamFactsOf(played, side), ...changes })
  return { ...played.facts, sides }
}

export const withObjective = (played: PlayedFight, side: number, id: number, isAchieved: boolean) =>
  withTeam(played, side, {
    objectives: toggled(teamFactsOf(played, side).objectives, id, isAchieved),
  })

/** Only the Fully Operative carry Loot. One who is put back on its feet has what it dropped again. */
function lootAfter(played: PlayedFight, side: number, number: number, isUp: boolean) {
  const ref = { teamId: teamIdOf(played, side), number }
  const id = played.state && fighterAt(played.state, ref)
  return (marker: MarkerFacts, index: number): MarkerFacts => {
    if (!isUp) return isEqual(marker.at, ref) ? { ...marker, at: 'dropped' } : marker
    const { holder, takenFrom = holder } = played.state?.loot[index] ?? {}
    return marker.at === 'dropped' && id !== null && takenFrom === id
      ? { ...marker, at: ref }
      : marker
  }
}

export function withMiniature(
  played: PlayedFight,
  side: number,
  number: number,
  changes: Partial<Omit<MiniatureFacts, 'escaped'>> & { escaped?: boolean },
): GameFacts {
  const { [number]: known, ...others } = teamFactsOf(played, side).miniatures
  const usual: MiniatureFacts = { end: usualEnd(played, side, number) }
  const old = known ?? usual
  const { end, by, escaped, zombieKills } = { ...old, ...changes }
  const next: MiniatureFacts = {
    end,
    ...(end === 'slain' && by && { by }),
    ...(escaped && { escaped }),
    ...(!!zombieKills && { zombieKills }),
  }
  // A typed-in game names only those of whom there is something to say.
  const isUnnamed = !played.state && isEqual(next, usual)
  const miniatures = isUnnamed ? others : { ...others, [number]: next }
  const { sides, table } = withTeam(played, side, { miniatures })
  if (!table || end === old.end) return { sides, table }
  const loot = table.loot.map(lootAfter(played, side, number, end === 'operative'))
  return { sides, table: { ...table, loot } }
}

/** Whoever is on a card that goes back to the bench has no more part in the game. */
export function withCards(played: PlayedFight, side: number, unitIds: string[]): GameFacts {
  const teamId = teamIdOf(played, side)
  const units = played.campaign.roster.teams[teamId]?.team.units ?? []
  const benched = miniaturesOf({ units: units.filter(({ id }) => !unitIds.includes(id)) }).map(
    ({ miniature }) => miniature.number,
  )
  const isBenched = (ref: MiniatureFacts['by'] | MarkerFacts['at']) =>
    typeof ref === 'object' && ref.teamId === teamId && benched.includes(ref.number ?? 0)
  const { sides, table } = withTeam(played, side, { unitIds })
  const remaining = (team: TeamFacts, at: number) =>
    Object.entries(team.miniatures)
      .filter(([number]) => at !== side || !benched.includes(Number(number)))
      .map(([number, one]) => [number, isBenched(one.by) ? { ...one, by: { teamId } } : one])
  return {
    sides: sides.map(
      (team, at) => team && { ...team, miniatures: Object.fromEntries(remaining(team, at)) },
    ),
    table: table && {
      ...table,
      loot: table.loot.map((one) => (isBenched(one.at) ? { ...one, at: 'placed' } : one)),
    },
  }
}

export function withCasualties(played: PlayedFight, ids: string[]): GameFacts {
  let { facts } = played
  for (const side of facts.sides.keys()) {
    const teamId = teamIdOf(played, side)
    const { miniatures } = teamFactsOf(played, side)
    const team = played.state ? undefined : played.campaign.roster.teams[teamId]?.team
    const numbers = new Set([
      ...Object.keys(miniatures).map(Number),
      ...miniaturesOf(team ?? { units: [] }).map(({ miniature }) => miniature.number),
    ])
    for (const number of numbers) {
      const isSlain = ids.includes(characterId(teamId, number))
      if (isSlain === (miniatures[number]?.end === 'slain')) continue
      const end = isSlain ? 'slain' : usualEnd(played, side, number)
      facts = withMiniature({ ...played, facts }, side, number, { end })
    }
  }
  return facts
}
