import { byId } from '../../../core/by-id'
import type { Player } from '../../../core/game'
import { isEqual } from '../../../core/is-equal'
import { setPhoto } from '../../../core/photo'
import type { Roster } from '../roster/state'
import { findMiniature, showAs, shownNumber } from '../roster/team'
import type { Fight } from './state'

/** Copies the players' current names into a game and, given a roster, its numbers, nicknames, photos and die faces. */
export function refresh(fight: Fight, players: Player[], roster: Roster | null): void {
  for (const side of fight.sides) {
    side.player = byId(players, side.playerId)?.name ?? side.player
  }
  if (roster && !isEqual(fight.faces, roster.faces)) fight.faces = { ...roster.faces }
  for (const fighter of roster ? fight.fighters : []) {
    const team = roster?.teams[fight.sides[fighter.side]?.teamId ?? '']?.team
    const own = team && findMiniature(team, fighter.number)
    if (!own) continue
    showAs(fighter, shownNumber(own.miniature))
    fighter.nickname = own.miniature.nickname
    setPhoto(fighter, own.miniature.photo)
  }
}
