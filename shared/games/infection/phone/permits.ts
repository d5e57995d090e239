import { byId } from '../../../core/by-id'
import type { Command } from '../match/commands'
import { isInFight, type Journey } from '../match/state'
import type { RosterCommand } from '../roster/commands'
import { isPlayed, type Goal, type Secret } from '../roster/sheet'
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

/** A player chooses their own Survivor's photo, and writes their Goals and secrets until played. */
export function permitsEdit(roster: Roster, command: RosterCommand, playerId: string): boolean {
  if (command.type !== 'write' && command.type !== 'set-photo') return false
  const member = roster.survivors[command.id]
  if (member?.playerId !== playerId) return false
  const line = command.type === 'write' && byId<Goal | Secret>(member[command.list], command.lineId)
  return !line || !isPlayed(line)
}

/** Names the step of play, so that a phone's tap from an earlier Round or Fight is refused. */
export const stepOf = ({ stage, fights, fight }: Journey): string =>
  [stage, fights.length, fight?.round, fight?.startRange].join()
