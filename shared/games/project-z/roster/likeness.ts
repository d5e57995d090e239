import { findWeapons, type Weapon } from '../data/weapons'
import type { Profile } from '../match/lookups'
import { characterId } from './aftermath'
import type { Roster } from './state'
import { findMiniature, miniatureLabel } from './team'

/** A miniature as a story shows it. `id` is that of its drawn portrait. */
export interface Likeness {
  id: string
  /** Its nickname, or else "#3 Bus Queue". */
  name: string
  team: string
  photo?: string | undefined
  held: Weapon[]
}

export const likenessOf = ({ fighter, side, label, held }: Profile): Likeness => ({
  id: characterId(side.teamId, fighter.number),
  name: fighter.nickname.trim() || label,
  team: side.name,
  photo: fighter.photo,
  held,
})

/** A miniature as it is today, unless it has left the roster. */
export function likenessAt(roster: Roster, teamId: string, number: number): Likeness | undefined {
  const team = roster.teams[teamId]?.team
  const found = team && findMiniature(team, number)
  if (!found) return undefined
  const { miniature, unit } = found
  return {
    id: characterId(teamId, miniature.number),
    name: miniature.nickname.trim() || miniatureLabel(miniature, unit.card),
    team: team.name,
    photo: miniature.photo,
    held: findWeapons(miniature.weapons, team.weapons),
  }
}
