import type { TableFacts, TeamFacts } from './facts/state'
import type { Amendment } from './hold-out/amendments'
import type { Command } from './match/commands'
import type { Setup } from './match/start'
import type { Fight } from './match/state'
import type { PublicView } from './match/views'
import type { PhoneSheet } from './phone/sheet'
import type { PhoneSide } from './phone/side'
import type { Aftermath } from './roster/aftermath'
import type { RosterCommand } from './roster/commands'
import type { LedgerEntry } from './roster/entries'
import type { Roster } from './roster/state'
import type { Rulings } from './rulings'

export interface ProjectZ {
  rulings: Rulings
  roster: Roster
  storedRoster: Roster
  rosterCommand: RosterCommand
  aftermath: Aftermath
  entry: LedgerEntry
  amendment: Amendment
  sideFacts: TeamFacts
  tableFacts: TableFacts
  setup: Setup
  state: Fight
  command: Command
  publicView: PublicView
  phoneSide: PhoneSide
  phoneSheet: PhoneSheet
}
