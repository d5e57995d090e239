import type { Command } from '../match/commands'
import type { Fight } from '../match/state'
import type { RosterCommand } from '../roster/commands'
import type { Roster } from '../roster/state'

/** A player marks their own miniatures, picks up Loot, spends Grit and plays Survival cards. */
export function permits(fight: Fight, command: Command, playerId: string): boolean {
  const isOwn = (side = -1) => fight.sides[side]?.playerId === playerId
  switch (command.type) {
    case 'harm':
    case 'recover':
    case 'pick-up':
      return isOwn(fight.fighters[command.fighter]?.side)
    case 'spend-grit':
      return isOwn(command.side)
    case 'survival':
      return (
        isOwn(command.side) &&
        fight.sides[command.side]?.survival[command.slot]?.state === 'held' &&
        command.state === 'played'
      )
    default:
      return false
  }
}

/** Of a team, a phone changes only the photos of its own player's miniatures. */
export const permitsEdit = (roster: Roster, command: RosterCommand, playerId: string): boolean =>
  command.type === 'edit-team' &&
  command.edit.type === 'set-photo' &&
  roster.teams[command.teamId]?.playerId === playerId

export const stepOf = ({ turn, phase }: Fight): string => `${turn} ${phase}`
