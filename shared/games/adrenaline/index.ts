import type { Game } from '../../core/game'
import { placeByScore } from '../../core/result'
import { MOST_SEATS } from './board'
import { ABILITIES, OWN_WEAPONS } from './cards'
import { CASES } from './case-adapters'
import { Command } from './commands'
import { playDemo } from './demo'
import { between, Roster, RosterCommand, seatPlayers } from './league'
import { play } from './play'
import { progress, publicView } from './public-view'
import { playAtRandom } from './random-play'
import { careers, report, result } from './records'
import { REFERENCE } from './reference'
import { RULINGS } from './rulings'
import { Setup, start } from './start'
import { LEAST_SEATS, State } from './state'
import type { Adrenaline } from './types'

export const adrenaline: Game<Adrenaline> = {
  id: 'adrenaline',
  name: 'Adrenaline',
  tagline: 'An arena shoot-out with the DLC characters, where the app does the scoring',
  words: {
    match: 'match',
    matches: 'matches',
    roster: 'Line-up',
    side: 'Character',
    score: 'Score',
    verdicts: { win: 'Won', draw: 'Tied', loss: 'Lost' },
  },
  seats: { min: LEAST_SEATS, max: MOST_SEATS, usual: 4, paired: false },
  rulings: RULINGS,
  schemas: {
    roster: Roster,
    rosterCommand: RosterCommand,
    setup: Setup,
    state: State,
    command: Command,
  },
  newRoster: () => ({ seating: [], sittingOut: [] }),
  editRoster: seatPlayers,
  start,
  play,
  progress,
  unfinished: (state) => (state.table.isOver ? null : 'The match goes on until final scoring.'),
  result,
  judge: placeByScore,
  points: ({ place }, rulings) => rulings['league-points'][place - 1] ?? 0,
  between,
  report,
  careers,
  publicView,
  reference: REFERENCE,
  collection: [ABILITIES, OWN_WEAPONS],
  demo: { title: 'The Arena League (demo)', play: playDemo },
  playAtRandom,
  cases: CASES,
}
