import { numberRuling, numbersRuling } from '../../../core/rulings'
import { total } from '../../../core/total'

export const isHoldOut = (rulings: Record<string, unknown>): boolean =>
  rulings['slain-return'] === 'hold-out'

const inHoldOut = { isCampaigns: true, countsFromThen: true, appliesTo: isHoldOut }

const rises = (values: number[]) => values.every((value, index) => value > (values[index - 1] ?? 0))

/** Hold Out is all our own, so each of its numbers is a ruling. */
export const HOLD_OUT_RULINGS = {
  'hold-out-fates': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: fates',
    about: 'How many faces of the d6 give each fate, counting up from 1.',
    default: [2, 1, 1, 2],
    labels: ['Dead', 'Scarred', 'Resting', 'Back'],
    min: 0,
    max: 6,
    problem: (faces) => (total(faces) === 6 ? null : 'The faces must add up to 6.'),
  }),
  'hold-out-scars': numberRuling({
    ...inHoldOut,
    title: 'Hold Out: most scars',
    about: 'A miniature with this many dies in place of taking another.',
    default: 2,
    min: 0,
    max: 9,
  }),
  'hold-out-experience': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: experience',
    about: 'What a miniature that was not Slain gains from a game.',
    default: [1, 1, 1],
    labels: ['Taking part', 'Loot', 'Any kill'],
    min: 0,
    max: 9,
  }),
  'hold-out-advances': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: advances',
    about: 'The experience that earns each advance.',
    default: [3, 8, 14],
    labels: ['First', 'Second', 'Third'],
    min: 1,
    max: 99,
    problem: (steps) => (rises(steps) ? null : 'Each must need more than the one before.'),
  }),
  'hold-out-supplies': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: Supplies',
    about: 'What a team gains from a game.',
    default: [2, 4],
    labels: ['Always', 'Most from Loot'],
    min: 0,
    max: 99,
  }),
  'hold-out-prices': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: prices',
    about: 'In Supplies. A further card costs as much as recruiting each of its miniatures.',
    default: [2, 4, 3],
    labels: ['Recruit', 'Archetype', 'Treating a scar'],
    min: 0,
    max: 99,
  }),
  'hold-out-cards': numberRuling({
    ...inHoldOut,
    title: 'Hold Out: free cards',
    about: 'How many cards a team fields before it pays for new ones.',
    default: 4,
    min: 1,
    max: 20,
  }),
  'hold-out-veterans': numberRuling({
    ...inHoldOut,
    title: 'Hold Out: veterans',
    about: 'How many of a team keep their experience, advances and scars in the next season.',
    default: 3,
    min: 0,
    max: 20,
  }),
  'hold-out-underdog': numbersRuling({
    ...inHoldOut,
    title: 'Hold Out: the underdog',
    about: 'A team whose edge is below the best at the table starts with more Grit.',
    default: [2, 2, 4],
    labels: ['Edge for each one missing', 'Edge for 1 Grit', 'Most Grit'],
    min: 0,
    max: 20,
    problem: ([, step]) => (step ? null : 'A Grit must take an edge of 1 or more.'),
  }),
}
