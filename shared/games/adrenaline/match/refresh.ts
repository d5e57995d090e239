import { byId } from '../../../core/by-id'
import type { Player } from '../../../core/game'
import { setPhoto } from '../../../core/photo'
import { figurePhoto, type Roster } from '../roster/state'
import type { Arena, Fighter } from './state'

function refreshFigure(fighter: Fighter, roster: Roster): void {
  const photo = figurePhoto(roster, fighter.character)
  if (!photo) delete fighter.figure
  else if (photo !== fighter.figure?.photo) fighter.figure = { photo }
}

/** Copies players' new names and photos into a match. `roster` brings the figures' photos, while it is in play. */
export function refresh(state: Arena, players: Player[], roster: Roster | null): void {
  for (const fighter of state.fighters) {
    const player = byId(players, fighter.playerId)
    fighter.player = player?.name ?? fighter.player
    setPhoto(fighter, player?.photo)
    if (roster) refreshFigure(fighter, roster)
  }
}
