import { byId } from '../../../core/by-id'
import { isEqual } from '../../../core/is-equal'
import type { Command } from '../match/commands'
import { advantageOf } from '../match/rules/fight/advantage'
import { isInFight, type Journey } from '../match/state'
import type { RosterCommand } from '../roster/commands'
import { isPlayed, type Goal, type Secret } from '../roster/sheet'
import type { Roster } from '../roster/state'

/** Those with the highest success in the Test for Advantage, while the range is still to be set. */
export const rangeSetters = (state: Journey): string[] =>
  isInFight(state) && !state.fight.startRange ? advantageOf(state).by : []

/** A player does all that their own Survivor does, and may take Safehouse's proposals. */
export function permits(state: Journey, command: Command, playerId: string): boolean {
  const isOwn = (who: string | null) => byId(state.survivors, who)?.playerId === playerId
  switch (command.type) {
    case 'declare':
    case 'reveal':
    case 'step-in':
    case 'painkillers':
    case 'hand-over':
    case 'take-kit':
    case 'drop':
    case 'close-goal':
    case 'share-goal':
    case 'reroll':
      return isOwn(command.who)
    case 'test':
    case 'avert':
      // A ±1 is for the Infected player to give.
      return isOwn(command.who) && !command.nudge
    case 'go':
      // What a search finds is for the Infected to say.
      return isOwn(command.who) && (command.use.type !== 'search' || !!command.use.isAsking)
    case 'shield':
      return (
        isOwn(command.to) && isEqual(state.fight?.stepsIn, { who: command.who, to: command.to })
      )
    case 'set-range':
      return rangeSetters(state).some(isOwn)
    case 'roll-off':
      return isOwn(command.id)
    case 'direct':
      return isOwn(command.by)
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

/** Names the step of play, so that a phone's tap from an earlier Round, Fight or event is refused. */
export const stepOf = ({ stage, fights, fight, director }: Journey): string =>
  [stage, fights.length, fight?.round, fight?.startRange, director?.scene?.id].join()
