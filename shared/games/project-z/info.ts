import type { GameInfo } from '../../core/game'

export const INFO: GameInfo = {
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
    nextSeason:
      'Teams keep their cards and weapons. The dead are replaced, and all start afresh but Hold Out’s veterans.',
  },
  seats: { min: 1, max: 4, usual: 2, paired: true },
}
