import type { Game } from '../../core/game'
import { COLLECTION, scenarios } from './collection'
import { INFO } from './info'
import { Command } from './match/commands'
import { facts } from './match/facts'
import { play } from './match/play'
import { refresh } from './match/refresh'
import { judge, points, result, unfinished } from './match/result'
import { Setup, start } from './match/start'
import { Journey } from './match/state'
import { stop } from './match/stop'
import { progress, publicView } from './match/views'
import { moments } from './match/words/moments'
import { narration } from './match/words/narration'
import { report } from './match/words/report'
import { MIGRATIONS, VERSION } from './migrations'
import { whatItDid } from './phone/news'
import { permits, permitsEdit, stepOf } from './phone/permits'
import { sheetFor } from './phone/sheet'
import { viewFor } from './phone/side'
import { PRIVACY } from './privacy'
import { careers, honours, whatIsNext } from './records'
import { REFERENCE } from './reference'
import { RosterCommand } from './roster/commands'
import { editRoster } from './roster/edit'
import { entrants, nextSeason } from './roster/entrants'
import { ledger } from './roster/ledger'
import { newRoster, readRoster, StoredRoster } from './roster/stored'
import { RULINGS } from './rulings'
import type { Infection } from './types'

export const infection: Game<Infection> = {
  ...INFO,
  version: VERSION,
  migrations: MIGRATIONS,
  rulings: RULINGS,
  schemas: {
    storedRoster: StoredRoster,
    rosterCommand: RosterCommand,
    setup: Setup,
    state: Journey,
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
  endsEvening: ({ type }) => type === 'end-evening',
  unfinished,
  result,
  facts,
  ledger,

  entrants,
  nextSeason,
  judge,
  points,
  whatIsNext,
  scenarios,
  report,
  careers,
  honours,
  privacy: PRIVACY,
  publicView,
  moments,
  narration,
  phone: { viewFor, whatItDid, sheetFor, permits, permitsEdit, stepOf },

  reference: REFERENCE,
  collection: COLLECTION,
}
