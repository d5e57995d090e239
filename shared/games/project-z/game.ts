import type { Game } from '../../core/game'
import { CASES } from './cases'
import { CARDS, LAYOUTS, OWN_SCENARIOS, OWN_WEAPONS, SURVIVAL, TEAMS } from './collection'
import { FightCommand } from './fight/commands'
import { play } from './fight/play'
import { publicView } from './fight/public-view'
import { judge, resultOf } from './fight/score'
import { Setup, start } from './fight/start'
import { Fight } from './fight/state'
import { progress } from './fight/turn'
import { readSheetFile, SHEET_BYTES } from './files/spreadsheet'
import { REFERENCE } from './reference'
import { RULINGS } from './rulings'
import { SCENARIOS } from './scenarios/built-in'
import type { Scenario } from './scenarios/scenario'
import { playDemo } from './season/demo'
import { playAtRandom } from './season/random-play'
import { careers, report } from './season/records'
import { between, carryOver } from './season/story'
import { editRoster, Roster, RosterCommand } from './teams/roster'
import type { ProjectZ } from './types'

export const projectZ: Game<ProjectZ> = {
  id: 'project-z',
  name: 'Project Z',
  tagline: 'Rival teams loot the streets while the zombies pour in',
  words: {
    match: 'game',
    matches: 'games',
    roster: 'Teams',
    side: 'Team',
    score: 'VP',
    verdicts: { win: 'Won', draw: 'Drew', loss: 'Lost' },
  },
  seats: { min: 1, max: 4, usual: 2, paired: true },
  rulings: RULINGS,
  schemas: {
    roster: Roster,
    rosterCommand: RosterCommand,
    setup: Setup,
    state: Fight,
    command: FightCommand,
  },

  newRoster: () => ({ teams: {}, faces: {} }),
  editRoster,
  start,
  play,
  progress,
  unfinished: ({ phase }) => (phase === 'count-up' ? null : 'Go to the count-up first.'),
  result: resultOf,
  carryOver,

  judge,
  points({ verdict }, rulings) {
    const [win = 0, draw = 0] = rulings['campaign-points']
    return { win, draw, loss: 0 }[verdict]
  },
  between,
  scenarios: (own) =>
    [...SCENARIOS, ...(own(OWN_SCENARIOS.id) as Scenario[])].map(({ id, name }) => ({ id, name })),
  report,
  careers,
  publicView,

  reference: REFERENCE,
  collection: [CARDS, SURVIVAL, OWN_WEAPONS, TEAMS, OWN_SCENARIOS, LAYOUTS],
  demo: { title: 'The Elm Street Campaign', play: playDemo },
  playAtRandom: (driver) => playAtRandom(driver),
  cases: CASES,
  fileCommands: {
    cards: {
      about: 'reads a spreadsheet of Project Z cards and prints them as JSON',
      maxBytes: SHEET_BYTES,
      read(bytes) {
        const sheet = readSheetFile(bytes)
        return sheet.ok ? { ok: true, value: sheet.cards, warnings: sheet.warnings } : sheet
      },
    },
  },
}
