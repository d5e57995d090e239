import { choiceRuling, numberRuling, type ValuesOf } from '../../core/rulings'

export const RULINGS = {
  'stat-points': numberRuling({
    title: 'Stat points',
    about: 'The leaflet does not say how a Survivor is made. FA and NFA add up to this.',
    default: 10,
    min: 4,
    max: 16,
  }),
  'health-boxes': choiceRuling({
    title: 'Health boxes',
    about: 'The leaflet does not give the whole Health track.',
    options: {
      four: 'Four: Bruised, Hurt, Crippled, Dead',
      three: 'Three: Bruised, Crippled, Dead',
      five: 'Five, with a second Hurt',
    },
  }),
  modifier: choiceRuling({
    title: 'Where a ±1 goes',
    about:
      'Whoever imposes a modifier may choose. A ±1 that you set by hand can still go anywhere.',
    options: { stat: 'On the stat', die: 'On the die', both: 'On both' },
  }),
  'horde-reach': choiceRuling({
    title: 'The Horde’s reach',
    about: 'The leaflet does not say what the Horde does with a success.',
    options: {
      any: 'It hits at any range',
      close: 'It hits at Close only, and pulls the others whom it beat one range closer',
    },
  }),
  'ha-rolls': choiceRuling({
    title: 'HA rolls',
    about: 'The leaflet does not say how many dice the Infected player rolls in a Round.',
    options: { each: 'One for the Horde and one for each Special', one: 'One for all' },
  }),
  'free-go': choiceRuling({
    title: 'The ambushers’ free go',
    about: 'The leaflet does not say whether a free go needs a roll.',
    options: { succeeds: 'It succeeds without a roll', rolled: 'It is rolled' },
  }),
  'tokens-per-survivor': numberRuling({
    title: 'Tokens per Survivor',
    about: 'The Infected player’s pool grows by this much for each Survivor as a stage begins.',
    default: 3,
    min: 0,
    max: 20,
  }),
  'hold-off': choiceRuling({
    title: 'Holding off',
    about: 'The leaflet says to ignore the next hit, and does not say how long that lasts.',
    options: { fight: 'It lasts the Fight', 'next-go': 'It lasts until your next go' },
  }),
  difficulty: {
    ...choiceRuling({
      title: 'Difficulty',
      about: 'How hard Safehouse runs the Infected, and the size of Fight that it offers a player.',
      options: { gentle: 'Gentle', standard: 'Standard', grim: 'Grim' },
    }),
    default: 'standard' as 'gentle' | 'standard' | 'grim',
  },
  'safe-house-rest': choiceRuling({
    title: 'Rest at a Safe House',
    about: 'The leaflet does not say what a Safe House heals.',
    options: { bruised: 'Unticks all but Bruised', all: 'Unticks all', one: 'Unticks one' },
  }),
  growth: choiceRuling({
    title: 'Growth',
    about:
      'The leaflet has none. In the game that it follows, the living Survivor with most kills and one other each raise FA or NFA by 1, to 9 at most.',
    options: { none: 'None', two: 'Two Survivors grow after each journey' },
    isCampaigns: true,
  }),
}

export type Rulings = ValuesOf<typeof RULINGS>

const TRACKS = {
  three: ['Bruised', 'Crippled', 'Dead'],
  four: ['Bruised', 'Hurt', 'Crippled', 'Dead'],
  five: ['Bruised', 'Hurt', 'Hurt', 'Crippled', 'Dead'],
}

export const healthBoxes = (rulings: Rulings): string[] => TRACKS[rulings['health-boxes']]

export const healthWord = (hits: number, rulings: Rulings): string =>
  hits ? (healthBoxes(rulings)[hits - 1] ?? 'Dead') : 'Unhurt'

/** The tokens that a stage adds to the Infected player's pool. */
export const stageTokens = (survivors: number, rulings: Rulings): number =>
  survivors * rulings['tokens-per-survivor']

export const hasGrowth = ({ growth }: Rulings): boolean => growth === 'two'
