import type { Command } from '../match/commands'
import { byId } from '../match/lookups'
import { isInFight, type Journey } from '../match/state'
import type { RosterCommand } from '../roster/commands'
import type { Roster } from '../roster/state'

/** A player declares and rolls for their own Survivor, takes their go and tells their secrets. */
export function permits(state: Journey, command: Command, playerId: string): boolean {
  const isOwn = (who: string) => byId(state.survivors, who)?.playerId === playerId
  switch (command.type) {
    case 'declare':
    case 'reveal':
      return isOwn(command.who)
    case 'painkillers':
      return isOwn(command.who) && isInFight(state)
    case 'go':
      // What a search finds is for the Infected player to say.
      return isOwn(command.who) && !(command.use.type === 'search' && command.use.found)
    default:
      return false
  }
}

/** A player writes their own Survivor's Goals and secrets, and chooses their photo. */
export const permitsEdit = (roster: Roster, command: RosterCommand, playerId: string): boolean =>
  (command.type === 'write' || command.type === 'set-photo') &&
  roster.survivors[command.id]?.playerId === playerId
