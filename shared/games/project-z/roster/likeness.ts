import { findWeapons, type Weapon } from '../data/weapons'
import type { Profile } from '../match/lookups'
import { characterId } from './aftermath'
import { labelsOf, type Roster } from './state'
import { findMiniature, knownAs } from './team'

/** A miniature as a story shows it. `id` is that of its drawn portrait. */
export interface Likeness {
  id: string
  /** Its nickname, or else "#1 Weekend Hunter" or "#3 with Shotgun". */
  name: string
  team: string
  photo?: string | undefined
  held: Weapon[]
}

const nameInStory: typeof knownAs = (miniature, card, held) =>
  miniature.nickname.trim() || knownAs(miniature, card, card.miniatures > 1 ? held : [])

export const likenessOf = ({ fighter, side, card, held }: Profile): Likeness => ({
  id: characterId(side.teamId, fighter.number),
  name: nameInStory(fighter, card, held),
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
  const held = findWeapons(miniature.weapons, team.weapons)
  return {
    id: characterId(teamId, miniature.number),
    name: nameInStory(miniature, unit.card, held),
    team: labelsOf(roster).get(teamId) ?? team.name,
    photo: miniature.photo,
    held,
  }
}
