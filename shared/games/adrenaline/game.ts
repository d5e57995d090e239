import type { Game } from '../../core/game'
import { COLLECTION } from './collection'
import { INFO } from './info'
import { Command } from './match/commands'
import { facts } from './match/facts'
import { play } from './match/play'
import { refresh } from './match/refresh'
import { judge, points, result, unfinished } from './match/result'
import { Setup, start } from './match/start'
import { Arena } from './match/state'
import { stop } from './match/stop'
import { progress, publicView } from './match/views'
import { moments } from './match/words/moments'
import { report } from './match/words/report'
import { MIGRATIONS, VERSION } from './migrations'
import { whatItDid } from './phone/news'
import { permits, stepOf } from './phone/permits'
import { viewFor } from './phone/side'
import { PRIVACY } from './privacy'
import { careers, honours, recordOf, whatIsNext } from './records'
import { REFERENCE } from './reference'
import { RosterCommand } from './roster/commands'
import { editRoster } from './roster/edit'
import { entrants, nextSeason } from './roster/entrants'
import { newRoster, readRoster, Roster } from './roster/state'
import { RULINGS } from './rulings'
import type { Adrenaline } from './types'

export const adrenaline: Game<Adrenaline> = {
  ...INFO,
  version: VERSION,
  migrations: MIGRATIONS,
  rulings: RULINGS,
  schemas: {
    storedRoster: Roster,
    rosterCommand: RosterCommand,
    setup: Setup,
    state: Arena,
    command: Command,
  },
  newRoster,
  readRoster,
  editRoster,
  start,
  play,
  progress,
  stop,
  refresh,
  unfinished,
  result,
  facts,
  entrants,
  nextSeason,
  judge,
  points,
  whatIsNext,
  report,
  careers,
  honours,
  privacy: PRIVACY,
  publicView,
  moments,
  phone: { viewFor, sheetFor: recordOf, permits, permitsEdit: () => false, stepOf, whatItDid },
  reference: REFERENCE,
  collection: COLLECTION,
}
