import type { ReportTable } from '../../core/report'
import type { Command } from './match/commands'
import type { SideFacts } from './match/facts'
import type { Setup } from './match/start'
import type { Arena } from './match/state'
import type { PublicView } from './match/views'
import type { PhoneSide } from './phone/side'
import type { RosterCommand } from './roster/commands'
import type { Roster } from './roster/state'
import type { Rulings } from './rulings'

export interface Adrenaline {
  rulings: Rulings
  roster: Roster
  storedRoster: Roster
  rosterCommand: RosterCommand
  setup: Setup
  state: Arena
  command: Command
  sideFacts: SideFacts
  tableFacts: never
  publicView: PublicView
  phoneSide: PhoneSide
  phoneSheet: ReportTable
}
