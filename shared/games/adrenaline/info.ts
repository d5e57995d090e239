import type { GameInfo } from '../../core/game'

export const LEAST_SEATS = 3
export const MAX_SEATS = 6

export const INFO: GameInfo = {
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
    nextSeason: 'The seating and the figures’ photos go on.',
  },
  seats: { min: LEAST_SEATS, max: MAX_SEATS, usual: 4, paired: false },
}
