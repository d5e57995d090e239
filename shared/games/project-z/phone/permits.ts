import type { Command } from '../match/commands'
import { zombieSide } from '../match/lookups'
import type { Fight } from '../match/state'
import type { RosterCommand } from '../roster/commands'
import type { Roster } from '../roster/state'

/** A player does whatever their own side does in ordinary play, and may move the table's turn on. */
export function permits(fight: Fight, command: Command, playerId: string): boolean {
  const isOwn = (side = -1) => fight.sides[side]?.playerId === playerId
  const owns = (fighter: number | null = null) => isOwn(fight.fighters[fighter ?? -1]?.side)
  const isPlaying = fight.sides.some((_, side) => isOwn(side))
  switch (command.type) {
    case 'next':
    case 'initiative':
      return isPlaying
    case 'skip':
      return isPlaying && command.to === 'upkeep'
    case 'harm':
    case 'recover':
    case 'move':
    case 'escape':
    case 'pick-up':
    case 'reload':
      return owns(command.fighter)
    case 'value-marker':
      return owns(fight.loot[command.marker]?.holder)
    case 'attack':
      if (command.attacker !== null) return owns(command.attacker)
      // A plain zombie's attack is settled by its victim's player, or by the Zombie Team's.
      return isOwn(zombieSide(fight) ?? -1) || command.targets.every(({ fighter }) => owns(fighter))
    case 'spend-grit':
    case 'regain-grit':
    case 'all-hope-lost':
    case 'objective':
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
