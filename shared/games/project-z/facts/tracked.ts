import { isEqual } from '../../../core/is-equal'
import { killerOf, sideOf } from '../match/lookups'
import { correctFighter, correctMarker } from '../match/rules/corrections'
import type { Fight, Fighter, Marker } from '../match/state'
import type { GameFacts, MarkerFacts, MiniatureFacts, MiniatureRef, TeamFacts } from './state'

// A game's facts are read from its state, and are put back with the tracker's own corrections.

function refOf(fight: Fight, id: number): MiniatureRef | undefined {
  const fighter = fight.fighters[id]
  return fighter && { teamId: sideOf(fight, fighter.side).teamId, number: fighter.number }
}

/** A miniature's id in this game, or null if it is not in it. */
export function fighterAt(fight: Fight, { teamId, number }: Partial<MiniatureRef>): number | null {
  const id = fight.fighters.findIndex(
    (one) => one.number === number && sideOf(fight, one.side).teamId === teamId,
  )
  return id < 0 ? null : id
}

function slayerOf(fight: Fight, fighter: Fighter): MiniatureFacts['by'] {
  const { health, slainBy } = fighter
  if (health !== 'slain' || slainBy === null) return undefined
  if (slainBy === 'zombies') return slainBy
  return refOf(fight, killerOf(fighter) ?? -1) ?? { teamId: sideOf(fight, slainBy).teamId }
}

function miniatureFacts(fight: Fight, fighter: Fighter): MiniatureFacts {
  const { health, escaped, zombieKills } = fighter
  const by = slayerOf(fight, fighter)
  return {
    end: health,
    ...(by && { by }),
    ...(escaped && { escaped }),
    ...(!!zombieKills && { zombieKills }),
  }
}

const markerFacts = (fight: Fight, { value, holder, lies }: Marker): MarkerFacts => ({
  value,
  at: refOf(fight, holder ?? -1) ?? lies,
})

export function read(fight: Fight): GameFacts {
  const { scoring, objectives } = fight.scenario
  const sides = fight.sides.map((team, side) => {
    const { unitIds, extraMarkers, zombieKills, extraVp } = team
    const own = fight.fighters.filter((fighter) => fighter.side === side)
    const miniatures = Object.fromEntries(
      own.map((one) => [one.number, miniatureFacts(fight, one)]),
    )
    return {
      unitIds: unitIds ? [...unitIds] : null,
      miniatures,
      extraMarkers,
      zombieKills,
      extraVp,
      ...(team.objectives && { objectives: [...team.objectives] }),
    }
  })
  const attackerId = scoring === 'breakthrough' ? sideOf(fight, 0).teamId : null
  const loot = fight.loot.map((marker) => markerFacts(fight, marker))
  return {
    sides,
    table: { scoring, isWhole: true, attackerId, loot, ...(objectives && { objectives }) },
  }
}

function blame(fight: Fight, by: MiniatureFacts['by']): Pick<Fighter, 'slainBy' | 'killer'> {
  if (typeof by !== 'object') return { slainBy: by ?? null, killer: null }
  const side = fight.sides.findIndex(({ teamId }) => teamId === by.teamId)
  return { slainBy: side < 0 ? null : side, killer: fighterAt(fight, by) }
}

function correctTeam(fight: Fight, side: number, facts: TeamFacts): void {
  const { miniatures, extraMarkers, zombieKills, extraVp, objectives = [] } = facts
  const team = Object.assign(sideOf(fight, side), { extraMarkers, zombieKills, extraVp })
  if (!isEqual(objectives, team.objectives ?? [])) team.objectives = [...objectives]
  for (const [id, fighter] of fight.fighters.entries()) {
    if (fighter.side !== side) continue
    const wanted = miniatures[fighter.number] ?? { end: 'operative' }
    if (wanted.end === 'absent' || isEqual(wanted, miniatureFacts(fight, fighter))) continue
    const changes = {
      ...(wanted.end !== fighter.health && { health: wanted.end }),
      ...blame(fight, wanted.end === 'slain' ? wanted.by : undefined),
      escaped: !!wanted.escaped,
      ...(wanted.zombieKills !== fighter.zombieKills && { zombieKills: wanted.zombieKills ?? 0 }),
    }
    correctFighter(fight, { type: 'correct-fighter', fighter: id, changes })
  }
}

function correctLoot(fight: Fight, loot: MarkerFacts[]): void {
  for (const [id, { value, at }] of loot.entries()) {
    const marker = (fight.loot[id] ??= { value, holder: null, lies: 'placed' })
    marker.value = value
    if (isEqual(at, markerFacts(fight, marker).at)) continue
    const changes =
      typeof at === 'string' ? { holder: null, lies: at } : { holder: fighterAt(fight, at) }
    correctMarker(fight, { type: 'correct-marker', marker: id, changes }, { override: true })
  }
}

export function correct(fight: Fight, { sides, table }: GameFacts): void {
  for (const [side, facts] of sides.entries()) if (facts) correctTeam(fight, side, facts)
  if (table) correctLoot(fight, table.loot)
}

export function seat(fight: Fight, playerIds: (string | null)[]): void {
  for (const [id, side] of fight.sides.entries()) {
    const playerId = playerIds[id] ?? null
    if (playerId !== side.playerId) Object.assign(side, { playerId, player: '' })
  }
}
