import { choiceRuling, numbersRuling, type ValuesOf } from '../../core/rulings'
import { RANKING_RULINGS } from '../../core/season-rulings'

export const RULINGS = {
  'multi-kill': choiceRuling({
    title: 'Several killshots in a turn',
    about: 'Two killshots earn 1 more point. What three or more earn is unclear.',
    options: { one: '1 point, however many', each: '1 for each kill after the first' },
  }),
  'venom-marks': choiceRuling({
    title: 'Venom and marks',
    about: 'Whether the damage from Sprog’s poison turns his marks into damage is not known.',
    options: { converts: 'Venom converts marks', keeps: 'It does not' },
  }),
  'league-scoring': choiceRuling({
    title: 'League scoring',
    isCampaigns: true,
    about: 'Points by place are worth the same at a table of three as at a table of six.',
    options: {
      places: 'Points for each place',
      beaten: '1 for playing, and 1 for each player beaten',
    },
  }),
  'league-points': numbersRuling({
    title: 'League points',
    isCampaigns: true,
    appliesTo: (values) => values['league-scoring'] !== 'beaten',
    about: 'The game has no league of its own. Players who share a place each earn its points.',
    labels: ['1st', '2nd', '3rd', '4th', '5th', '6th'],
    default: [5, 3, 2, 1, 0, 0],
    min: 0,
    max: 99,
  }),
  ...RANKING_RULINGS,
}

export type Rulings = ValuesOf<typeof RULINGS>
