import type { Command } from './match/commands'
import type { SideFacts } from './match/facts'
import type { Setup } from './match/start'
import type { Journey } from './match/state'
import type { PublicView } from './match/views'
import type { OwnSheet } from './phone/sheet'
import type { PhoneSide } from './phone/side'
import type { Aftermath } from './roster/aftermath'
import type { RosterCommand } from './roster/commands'
import type { LedgerEntry } from './roster/entries'
import type { Roster } from './roster/state'
import type { StoredRoster } from './roster/stored'
import type { Rulings } from './rulings'

export interface Infection {
  rulings: Rulings
  roster: Roster
  storedRoster: StoredRoster
  rosterCommand: RosterCommand
  aftermath: Aftermath
  entry: LedgerEntry
  setup: Setup
  state: Journey
  command: Command
  sideFacts: SideFacts
  tableFacts: never
  publicView: PublicView
  phoneSide: PhoneSide
  phoneSheet: OwnSheet[]
}
