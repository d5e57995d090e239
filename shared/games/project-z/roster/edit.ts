import { byId } from '../../../core/by-id'
import type { Player } from '../../../core/game'
import { done, impossible, stale, type Outcome } from '../../../core/outcome'
import { pickVeterans } from '../hold-out/veterans'
import type { Rulings } from '../rulings'
import type { RosterCommand } from './commands'
import { makeEntry, takeBack } from './entering'
import type { LedgerEntry } from './entries'
import type { Roster } from './state'
import { editTeam } from './team-edits'

export function editRoster(
  roster: Roster,
  command: RosterCommand,
  campaign: { players: Player[]; roster: Roster; rulings: Rulings },
): Outcome & { entry?: LedgerEntry } {
  const playerId = 'playerId' in command ? command.playerId : null
  const player = byId(campaign.players, playerId)
  if (playerId && !player) return impossible('That player is not in this campaign.')

  if (command.type === 'name-face') {
    if (command.face) roster.faces[command.trait] = command.face
    else delete roster.faces[command.trait]
    return done(`The die face for ${command.trait} is ${command.face ?? 'not named'}`)
  }
  if (command.type === 'add-team') {
    const { team } = command
    if (roster.teams[team.id]) return stale()
    const number = 1 + Math.max(0, ...Object.values(roster.teams).map((one) => one.number))
    roster.teams[team.id] = { number, playerId, team }
    return done(`New team: ${team.name}`)
  }

  const { teamId } = command.type === 'enter' ? command.entry : command
  const stored = roster.teams[teamId]
  const now = campaign.roster.teams[teamId]
  if (!stored || !now) return impossible('That team is not in this campaign.')
  if (command.type === 'enter') return makeEntry(stored, now, command.entry, campaign.rulings)
  if (command.type === 'take-back') return takeBack(stored, now, command.entryId)
  if (command.type === 'pick-veterans') {
    return pickVeterans(stored, now, command.numbers, campaign.rulings)
  }
  if (command.type === 'edit-team') return editTeam(stored.team, command.edit, now.team)
  if (command.type === 'remove-team') {
    delete roster.teams[command.teamId]
    return done(`${stored.team.name} is disbanded`)
  }
  stored.playerId = playerId
  return done(`${stored.team.name} is played by ${player?.name ?? 'nobody'}`)
}
