import type { GameInfo } from '../../core/game'

export const MAX_PARTY = 12

export const INFO: GameInfo = {
  id: 'infection',
  name: 'Infection Warning',
  tagline:
    'Survivors on the run from Safe House to Safe House, with one of you or the app as the Infected',
  words: {
    match: 'journey',
    matches: 'journeys',
    roster: 'Survivors',
    side: 'Survivor',
    score: 'Kills',
    verdicts: { win: 'Rescued', draw: 'Alive', loss: 'Died' },
    nextSeason:
      'The living go on, with their stats, kit, Goals and secrets. The dead are left behind.',
  },
  seats: { min: 1, max: MAX_PARTY, usual: 4, paired: false },
  isCooperative: true,
  hasNotebook: true,
}
