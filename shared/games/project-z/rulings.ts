import { choiceRuling, numberRuling, numbersRuling, type ValuesOf } from '../../core/rulings'
import { PAIRING_RULINGS, RANKING_RULINGS } from '../../core/season-rulings'
import { HOLD_OUT_RULINGS, isHoldOut } from './hold-out/rulings'

function dieProblem([hits = 0, defences = 0, surges = 0]: number[]): string | null {
  if (hits + defences + surges !== 6) return 'The faces must add up to 6.'
  return hits ? null : 'At least one face must be a hit.'
}

export const RULINGS = {
  'combat-die': numbersRuling({
    title: 'Combat die',
    about: 'The count of each face comes from a single review. Check it against your dice.',
    default: [3, 2, 1],
    labels: ['Hits', 'Defences', 'Surges'],
    min: 0,
    max: 5,
    problem: dieProblem,
  }),
  'hand-size': numberRuling({
    title: 'Hand of Combat cards',
    about: 'Public descriptions of the rulebook give a hand of five.',
    default: 5,
    min: 0,
    max: 12,
  }),
  melee: choiceRuling({
    title: 'Melee',
    about: 'One report has both sides count their hits.',
    options: {
      defences: 'The defender’s defences cancel hits',
      hits: 'The defender’s hits cancel hits',
    },
  }),
  'two-gangs': choiceRuling({
    title: 'Two gangs in a game',
    about: 'We Own the Streets does not say which gang owns them.',
    options: {
      neither: 'Unclaimed Loot scores for neither',
      each: 'Unclaimed Loot scores for each',
    },
  }),
  'long-range': choiceRuling({
    title: 'Long range',
    about: 'Short Range forbids doubling a range, which suggests that other weapons may.',
    options: { double: 'Up to twice the range', listed: 'The listed range only' },
  }),
  'heavy-in-one-hand': choiceRuling({
    title: 'Two-handed melee weapon in one hand',
    about: 'Beside another weapon it counts as one-handed. Its dice are not given.',
    options: { 'hand-weapon': 'Fights as a Hand Weapon', own: 'Keeps its own dice' },
  }),
  desperation: choiceRuling({
    title: 'Desperation',
    about: 'A team that starts with 4 or fewer miniatures is never “reduced” to 4.',
    options: {
      'from-five': 'Once a game, from 5 or more',
      'first-loss': 'Also for a smaller team, at its first loss',
    },
  }),
  'dropped-loot': choiceRuling({
    title: 'Dropped Loot',
    about: 'We Own the Streets scores unclaimed Loot. A dropped marker was claimed once.',
    options: { unclaimed: 'Counts for We Own the Streets', nobody: 'Counts for nobody' },
  }),
  'last-upkeep': choiceRuling({
    title: 'The last Upkeep',
    about: 'Zombies placed as the game ends would never act.',
    options: { none: 'Places no zombies', places: 'Places zombies as usual' },
  }),
  'junction-first-wave': choiceRuling({
    title: 'The Junction: first wave',
    about: 'The 5 zombies of turn 1 may replace the usual 1, or join it.',
    options: { five: '5 at each entry point', six: '6 at each entry point' },
  }),
  'solo-escalation': choiceRuling({
    title: 'Nowhere to Run: escalation',
    about: 'Only some entry points rise to 5. Nothing is said of the others.',
    options: { stay: 'The other entry points stay at 1', stop: 'The other entry points stop' },
  }),
  'last-stand-kills': choiceRuling({
    title: 'Last Stand: kills',
    about: 'Each miniature Slain is worth 2 VP, which may or may not take in zombies.',
    options: { rivals: 'Rival miniatures only', zombies: 'Zombies too, counted by the players' },
  }),
  'faction-vp': choiceRuling({
    title: 'Faction VP',
    about: 'Breakthrough, Last Stand and Nowhere to Run have scoring of their own.',
    options: { loot: 'None in scenarios 5, 6 and 8', all: 'In all scenarios' },
  }),
  'slain-return': choiceRuling({
    title: 'Campaign style',
    isCampaigns: true,
    isFounding: true,
    about: 'The guide links its games, but has no rules for what lasts between them.',
    options: { return: 'Linked games', dead: 'No second chances', 'hold-out': 'Hold Out' },
    meanings: {
      return: 'Results count, and every team starts each game whole.',
      dead: 'Results count, and the Slain stay dead.',
      'hold-out':
        'The Slain roll for their fate, the living gain experience, and Loot buys recruits.',
    },
  }),
  'campaign-points': numbersRuling({
    title: 'Campaign points',
    isCampaigns: true,
    about: 'The guide recommends linked games but has no table of points.',
    default: [3, 1],
    labels: ['Win', 'Draw'],
    min: 0,
    max: 20,
  }),
  ...PAIRING_RULINGS,
  ...RANKING_RULINGS,
  'shocked-recover': choiceRuling({
    title: 'Shocked miniatures, next game',
    isCampaigns: true,
    appliesTo: (values) => !isHoldOut(values),
    about: 'The guide has no carry-over rules.',
    options: { recover: 'They recover', shocked: 'They start it Shocked' },
  }),
  ...HOLD_OUT_RULINGS,
}

export type Rulings = ValuesOf<typeof RULINGS>
