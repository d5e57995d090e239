import type { ReferenceEntry, Source } from '../../core/source'
import { describeSpecial, SPECIALS } from './data/stage'
import { describeWeapon, HOUSE_WEAPONS } from './data/weapons'

/**
 * Which sheets also print a rule: the character sheets, those that show Health, or the stage sheet.
 */
export type Reminder = 'turn' | 'health' | 'infected'
type Row = [title: string, source: Source, text: string, mark?: Reminder]

const section = (group: string, rows: Row[]) =>
  rows.map(([title, source, text, mark]) => ({ entry: { group, title, source, text }, mark }))

// prettier-ignore
const RULE_ROWS = [
  ...section('Rolls', [
    ['Rolling', 'printed', 'A d10 at or under the stat succeeds, and the higher success wins. FA attacks, NFA does the rest, and HA is the Horde’s.', 'turn'],
    ['Modifiers', 'printed', 'Whoever imposes a ±1 puts it on the die, the stat or both.'],
  ]),
  ...section('Survivors', [
    ['Making a Survivor', 'house', 'Split the stat points (10) between FA and NFA, 2 to 8 each. The usual boxes are Bruised, Hurt, Crippled and Dead; the usual HA is 5.'],
    ['Hits', 'printed', 'Each ticks the next box. After the Fight, a dead Survivor’s player may bring in another.'],
    ['Painkillers', 'printed', 'Untick one box at any point in your go. They are only ever found; carry one bottle at most.', 'health'],
    ['First Aid', 'printed', 'An NFA success on someone else at your range unticks all but Bruised. You start with the one kit that you can carry.', 'health'],
    ['Using kit up', 'house', 'Both are spent by use. Painkillers untick the worst box, even Bruised.', 'health'],
    ['Incapacitated', 'printed', 'Declare and roll as usual. It comes to nothing unless, before your go, a companion at your range frees you with NFA or your captor dies.', 'health'],
  ]),
  ...section('A Fight', [
    ['Test for Advantage', 'printed', 'Survivors may roll NFA against HA. If one side all succeeds and the other all fails, it ambushes and has a free go. The highest success sets the range; with none it is Far.'],
    ['Ambush', 'house', 'At least one Survivor must roll, and only those who roll count. The free go needs no roll, so cannot cancel; the Infected’s hits everyone once.'],
    ['Rounds', 'printed', 'Declare a stat and a target, then roll. Go from the highest roll down, failures too; ties roll off. The Fight ends with the last Infected Token.'],
    ['FA success', 'printed', 'With one weapon that works at your range, remove a token and roll its kills. If you beat the Horde you may then move one range. “0” and “–” do nothing.', 'turn'],
    ['NFA success', 'printed', 'Move one range if you like, then do one thing: hold off, give First Aid, free someone, hand something over, give another +1 for their next go, search, or try something else.', 'turn'],
    ['Holding off', 'printed', 'Ignore the next hit on you. By the usual ruling it lasts the Fight.', 'health'],
    ['Cancelling', 'printed', 'Give up a success to void every success still to come in this Round.', 'turn'],
    ['HA success', 'house', 'The Horde hits everyone who failed, succeeded lower or lost the roll-off, or else cancels. A Horde that fails is beaten by any success.', 'infected'],
    ['Special Infected', 'house', 'Each has its own tokens and roll. A success hits or Incapacitates its target, or cancels; a target who is already held is hit. Some add a token to the Horde instead.', 'infected'],
    ['Big Equipment', 'printed', 'Work it with NFA at its range. Fixed weapon: 2d10 kills. Funnel: +1 FA on everyone’s next go. Obstacle: −1 HA. Armoured vehicle: soaks 2 hits, then breaks. Or a story use.'],
    ['Big Equipment’s limits', 'house', 'A fixed weapon removes one token. An obstacle lasts the Fight. Moving takes you out of a vehicle.'],
  ]),
  ...section('Outside a Fight', [
    ['Noise', 'printed', 'Noise or light that draws the Horde gives the Infected player a token.', 'infected'],
    ['Failing NFA', 'printed', 'It gives a token and a complication. A companion may try NFA to avert it: success means no token, failure 2 and a Fight at once.', 'infected'],
    ['First Aid on the road', 'house', 'A failed roll still heals, unless the Infected player says that it did not.'],
    ['The token pool', 'house', 'Each stage adds 3 tokens for each Survivor present. Fights draw on the pool, and the Horde’s leftovers go back to it.', 'infected'],
    ['Growth', 'house', 'If your rulings allow it, at a journey’s end the living Survivor with most kills and one other each raise FA or NFA by 1, to 9 at most.'],
    ['Safe Houses', 'house', 'A rest unticks all but Bruised and refills nothing.', 'infected'],
  ]),
  ...section('Goals and Revelations', [
    ['Personal Goals', 'printed', 'Achieving one may earn a re-roll of any die on the table. Abandoning one closes it for good and gives another Revelation.', 'turn'],
    ['Revelations', 'printed', 'Spend one of your two slots and tell a secret to leave a Fight, either isolated or without your Main Weapon.', 'turn'],
    ['Taking a hit for a companion', 'printed', 'Hand them a slot to use at once. They may refuse, but the slot is gone.'],
    ['Goals and Revelations in play', 'house', 'A Goal always earns its re-roll. Isolation lasts until the Infected player ends it; the isolated may fight alone, and may not make it to a Safe House. A refused slot still costs the hit, which the Incapacitated cannot take.'],
  ]),
]

/** The rules in our own words, for the search and the one-page summary. */
export const RULES: ReferenceEntry[] = RULE_ROWS.map(({ entry }) => entry)

export const remindersOf = (kinds: Reminder[]): ReferenceEntry[] =>
  RULE_ROWS.filter(({ mark }) => mark && kinds.includes(mark)).map(({ entry }) => entry)

// prettier-ignore
const DIRECTOR_ROWS = section('Safehouse as the Infected', [
  ['Events', 'house', 'Go on draws an event. A stage has three, and then its main Fight. A slow way adds one. An event never kills.'],
  ['The size of a Fight', 'house', 'It suits the party, the difficulty and the stage, plus every token from noise and failures since the last Fight. Specials are paid from the pool too.'],
  ['The pace', 'house', 'Fights are smaller and finds likelier while someone is Crippled, and for the rest of a stage after a death. No die is ever changed.'],
  ['The lost', 'house', 'The isolated roll NFA to return, and at the Rescue point a failure leaves them behind. A new Survivor turns up for each who dies.'],
])

export const REFERENCE: ReferenceEntry[] = [
  ...RULE_ROWS,
  ...DIRECTOR_ROWS,
  ...section(
    'Weapons',
    HOUSE_WEAPONS.map((one) => [one.name, 'house', describeWeapon(one)]),
  ),
  ...section(
    'Sample Special Infected',
    Object.values(SPECIALS).map((one) => [one.name, 'house', describeSpecial(one)]),
  ),
].map(({ entry }) => entry)
