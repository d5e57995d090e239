import { byId } from '../../../core/by-id'
import type { Player } from '../../../core/game'
import { setPhoto } from '../../../core/photo'
import type { Roster } from '../roster/state'
import { findMiniature } from '../roster/team'
import type { Fight } from './state'

/** Copies the players' current names into a game and, given a roster, its nicknames and photos. */
export function refresh(fight: Fight, players: Player[], roster: Roster | null): void {
  for (const side of fight.sides) {
    side.player = byId(players, side.playerId)?.name ?? side.player
  }
  for (const fighter of roster ? fight.fighters : []) {
    const team = roster?.teams[fight.sides[fighter.side]?.teamId ?? '']?.team
    const own = team && findMiniature(team, fighter.number)
    if (!own) continue
    fighter.nickname = own.miniature.nickname
    setPhoto(fighter, own.miniature.photo)
  }
}
