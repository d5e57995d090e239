import type { Player } from '../../../core/game'
import { setPhoto } from '../../../core/photo'
import { figurePhoto, type Roster } from '../roster/state'
import type { Arena, Fighter } from './state'

function refreshFigure(fighter: Fighter, roster: Roster): void {
  const photo = figurePhoto(roster, fighter.character)
  if (!photo) delete fighter.figure
  else if (photo !== fighter.figure?.photo) fighter.figure = { photo }
}

/** A player's new name or photo shows everywhere, and a figure's new photo in the matches in play. */
export function refresh(state: Arena, players: Player[], roster: Roster | null): void {
  for (const fighter of state.fighters) {
    const player = players.find(({ id }) => id === fighter.playerId)
    fighter.player = player?.name ?? fighter.player
    setPhoto(fighter, player?.photo)
    if (roster) refreshFigure(fighter, roster)
  }
}
