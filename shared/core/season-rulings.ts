import { choiceRuling } from './rulings'

// Rulings about the standings, which a game adds to its own. The campaign reads them by id.

export const RANKING_RULINGS = {
  'minimum-attendance': choiceRuling({
    title: 'Ranking by average',
    isCampaigns: true,
    about: 'One lucky game would otherwise give the best average.',
    options: { half: 'A player needs half of the rounds so far', none: 'One game is enough' },
  }),
}

export const PAIRING_RULINGS = {
  'bye-points': choiceRuling({
    title: 'A bye',
    isCampaigns: true,
    about: 'With an odd number of players, one who came has no game.',
    options: { win: 'Earns a win’s points', none: 'Earns nothing' },
  }),
  'walkover-points': choiceRuling({
    title: 'A walkover',
    isCampaigns: true,
    about: 'A player’s opponent did not come, or dropped out.',
    options: { win: 'Earns a win’s points', none: 'Earns nothing' },
  }),
  'tie-break': choiceRuling({
    title: 'Level on points',
    isCampaigns: true,
    about: 'The order of the tie-breaks in the standings.',
    options: { meetings: 'The games between them, then the score', score: 'The score alone' },
  }),
}
