import { findWeapons } from '../data/weapons'
import type { CommandOf } from '../match/commands'
import { profilesOf } from '../match/lookups'
import type { Fight } from '../match/state'
import { findMiniature, type Team } from './team'

/** The corrections that would give a game's miniatures the weapons that the team now lists. */
export function rearmings(fight: Fight, team: Team): CommandOf<'correct-weapons'>[] {
  return profilesOf(fight).flatMap(({ id, side, fighter }) => {
    const own = side.teamId === team.id && findMiniature(team, fighter.number)?.miniature
    if (!own || own.weapons.join() === fighter.weapons.join()) return []
    return [
      { type: 'correct-weapons', fighter: id, weapons: findWeapons(own.weapons, team.weapons) },
    ]
  })
}
