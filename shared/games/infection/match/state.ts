import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { count, Id, Label, Name, Notes, tagged } from '../../../core/fields'
import { D10, Modifier, Modifiers, StatName } from '../data/rolls'
import { Equipment, MAX_STAGES, Special, Stage, Stat } from '../data/stage'
import { Range } from '../data/weapons'
import { Director, Scene } from '../director/state'
import { Kit } from '../roster/items'
import { hasDistinctIds, HORDE, Story, SurvivorSheet } from '../roster/sheet'

/** A Survivor's place in one Fight. */
const Fighter = z.lazy(() =>
  z.strictObject({
    id: Id,
    range: Range,
    out: z.boolean(),
    heldBy: Id.nullable(),
    /** One that `isLasting` does not lapse at the Survivor's next go. */
    holdOff: z
      .strictObject({
        round: count(),
        spent: z.boolean(),
        isLasting: z.literal(true).exactOptional(),
      })
      .nullable(),
    vehicleId: Id.nullable(),
  }),
)
export type Fighter = z.infer<typeof Fighter>

/** What an Infected go did to one Survivor, kept so that a re-roll can take it back. */
const Blow = z.strictObject({
  on: Id,
  effect: z.enum(['hit', 'held-off', 'soaked', 'seized', 'pulled', 'shielded', 'none']),
})
export type Blow = z.infer<typeof Blow>

/** One Survivor's, Special's or the Horde's part in a Round. */
const Go = z.lazy(() =>
  z.strictObject({
    id: Id,
    /** Null for the Infected, and for a free go, which may use either stat. */
    stat: StatName.nullable(),
    target: Id.nullable(),
    /** Null for a free go that needs no roll. */
    die: D10.nullable(),
    modifiers: Modifiers,
    wonRollOff: z.boolean(),
    voided: z.boolean(),
    /** Null until it is taken. `chosen` is false where nobody had anything to decide. */
    taken: z.strictObject({ text: Notes, chosen: z.boolean() }).nullable(),
    blows: z.array(Blow).max(200),
    /** This go added a token to the Horde, which a re-roll takes back. */
    hasSummoned: z.boolean().exactOptional(),
    /** The Survivor has said that they search here, and the Infected have still to answer. */
    searchesAt: Range.exactOptional(),
  }),
)
export type Go = z.infer<typeof Go>

const Roll = z.strictObject({ id: Id, die: D10 })
export const Rolls = z.array(Roll).max(200).refine(hasDistinctIds, 'someone rolls twice')

const AdvantageRoll = Roll.extend({ modifiers: Modifiers })
export type AdvantageRoll = z.infer<typeof AdvantageRoll>

/** What one Survivor has sent ahead of the table's other dice. */
export const Declared = z.strictObject({
  id: Id,
  /** Null for the Test for Advantage. */
  round: count().nullable(),
  stat: StatName,
  target: Id.nullable(),
  /** Null for one who sits out the Test for Advantage. */
  die: D10.nullable(),
})
export type Declared = z.infer<typeof Declared>

export const Fight = z.lazy(() =>
  z.strictObject({
    ha: Stat,
    tokens: count(),
    specials: z
      .array(Special.extend({ name: Notes, tokens: count(99), notes: Notes.exactOptional() }))
      .max(50),
    equipment: z.array(Equipment.extend({ worked: z.boolean(), soaked: count(2) })).max(50),
    fighters: z.array(Fighter).max(200),
    advantage: z
      .array(AdvantageRoll)
      .max(200)
      .refine(hasDistinctIds, 'someone rolls twice')
      .nullable(),
    startRange: Range.nullable(),
    /** The side whose rolled free go is still to come. */
    ambush: z.enum(['survivors', 'infected']).nullable(),
    /** 0 is the ambushers' free go. */
    round: count(),
    /** The Round under way, or the last one, whose dice stay on the table. */
    goes: z.array(Go).max(250),
    /** The order that settles this Round's ties. It is empty where the table rolls off itself. */
    rollOff: z.array(Id).max(250),
    cancelledBy: Id.nullable(),
    /** Modifiers that wait for someone's next roll. */
    waiting: z.array(z.strictObject({ id: Id, modifier: Modifier })).max(2000),
    obstacles: Modifiers,
    kills: count(999_999),
    /** The Infected attack without being asked whether they would rather cancel. */
    isBrisk: z.boolean().exactOptional(),
    declared: z.array(Declared).max(200).exactOptional(),
    /** An offer to take a hit for a companion, which they have still to answer. */
    stepsIn: z.strictObject({ who: Id, to: Id }).exactOptional(),
  }),
)
export type Fight = z.infer<typeof Fight>

/** Big Equipment, as it stands in a Fight. */
export type Piece = Fight['equipment'][number]

const Survivor = SurvivorSheet.extend({
  /** The name, numbered if another Survivor has it too. */
  label: Notes,
  player: Notes,
  /** A correction has said who played them, so a reopened journey does not ask the roster. */
  hasCorrectedPlayer: z.literal(true).exactOptional(),
  hits: count(5),
  death: z.strictObject({ when: Notes, by: Notes }).nullable(),
  kills: count(999_999),
  rerolls: count(99),
  isolated: z.boolean(),
  /** Their player is not here tonight. */
  absent: z.boolean(),
  /**
   * What they set out with, and the Goals and secrets that were already closed or told. It is null
   * for a stranger whom the roster may not know, and in a journey from before the ledger.
   */
  brought: Kit.extend({ closed: z.array(Id).max(50), told: z.array(Id).max(50) }).nullable(),
})
export type Survivor = z.infer<typeof Survivor>

const Attempt = z.strictObject({ who: Id, die: D10, modifiers: Modifiers })

/** The latest test. `tokens` is what it has given the Infected so far. */
const NfaTest = z.strictObject({
  first: Attempt,
  avert: Attempt.nullable(),
  patient: Id.nullable(),
  tokens: count(2),
  /** The stat that was tested. It is left out for NFA. */
  stat: StatName.exactOptional(),
  purpose: Label.exactOptional(),
  /** How many of the patient's boxes it has unticked. */
  healed: count(5).exactOptional(),
  /** The Infected player has said that a failure does not heal. */
  isDenied: z.boolean().exactOptional(),
})
export type NfaTest = z.infer<typeof NfaTest>

/** One item of an evening's recap. It holds ids and not text, so the recap follows corrections. */
const RecapItem = z.lazy(() =>
  z.discriminatedUnion('type', [
    /** `opening` is the event that Safehouse began it with. */
    tagged('fight', { index: count(), foes: z.array(Notes).max(50), opening: Id.exactOptional() }),
    tagged('event', Scene.pick({ id: true, who: true, result: true }).shape),
    tagged('death', { who: Id }),
    /** `isEarly`: they were brought in after this evening ended, for the next. */
    tagged('join', { who: Id, isEarly: z.boolean().exactOptional() }),
    /** `goalId` is there once the Goal has been made public. */
    tagged('goal', { who: Id, goalId: Id.exactOptional() }),
    tagged('find', { who: Id, name: Name }),
    tagged('secret', { who: Id, secretId: Id }),
    tagged('reach', { name: Name }),
    tagged('jot', { id: Id }),
  ]),
)
export type RecapItem = z.infer<typeof RecapItem>

/** A note by the Infected player. It is private unless it is `forRecap`. */
export const Jot = z.strictObject({
  id: Id,
  text: Story.regex(/\S/, 'cannot be blank'),
  forRecap: z.boolean(),
})
export type Jot = z.infer<typeof Jot>

const Parts = z.lazy(() =>
  z.strictObject({
    from: Name,
    stages: z.array(Stage).min(1).max(MAX_STAGES).refine(hasDistinctIds, 'two share an id'),
    /** The stage being travelled, or about to be while `resting`. */
    stage: count(MAX_STAGES),
    resting: z.boolean(),
    ending: z.enum(['rescued', 'ended']).nullable(),
    survivors: z.array(Survivor).min(1).max(200),
    pool: count(),
    test: NfaTest.nullable(),
    fight: Fight.nullable(),
    killDice: z
      .array(
        z.strictObject({ who: Id, sides: z.int().min(2).max(20), die: z.int().min(1).max(20) }),
      )
      .max(2000),
    fights: z
      .array(z.strictObject({ stage: count(), rounds: count(), kills: count(999_999), end: Notes }))
      .max(2000),
    met: z.array(z.strictObject({ id: Id, name: Notes })).max(2000),
    /** What happened on each evening. The last is tonight. */
    evenings: z.array(z.array(RecapItem).max(5000)).min(1).max(500),
    /** The last evening has ended, and the next has not begun. */
    isAdjourned: z.boolean(),
    jots: z.array(Jot).max(2000),
    /** The secret that the last action told. */
    telling: z.strictObject({ who: Id, secretId: Id }).nullable(),
    /** Those who were still cut off when the others were rescued. */
    stranded: z.array(Id).max(200),
    growth: z.array(z.strictObject({ who: Id, stat: StatName })).max(2),
    /** It is there once Safehouse has run the Infected. */
    director: Director.exactOptional(),
  }),
)
export type Journey = z.infer<typeof Parts>

/** Everyone whom a Fight names is in it, and its fighters are on the journey. */
function fightHoldsTogether(fight: Fight, survivors: Survivor[]): boolean {
  const { fighters, goes, equipment } = fight
  const foes = [{ id: HORDE }, ...fight.specials]
  const actors = [...fighters, ...foes]
  const captors = fighters.flatMap(({ heldBy }) => heldBy ?? [])
  const blows = goes.flatMap((go) => go.blows)
  return (
    [[...survivors, ...foes], fighters, goes, equipment].every(hasDistinctIds) &&
    fighters.every(({ id }) => byId(survivors, id)) &&
    captors.every((id) => byId(foes, id)) &&
    goes.every(({ id }) => byId(actors, id)) &&
    blows.every(({ on }) => byId(fighters, on)) &&
    (fight.advantage ?? []).every(({ id }) => id === HORDE || byId(fighters, id))
  )
}

function holdsTogether({ stage, stages, survivors, test, fight, killDice }: Journey): boolean {
  const inTest = [test?.first.who, test?.avert?.who, test?.patient]
  const named = [...inTest, ...killDice.map(({ who }) => who)]
  return (
    stage < stages.length &&
    hasDistinctIds(survivors) &&
    named.every((id) => !id || byId(survivors, id)) &&
    (!fight || fightHoldsTogether(fight, survivors))
  )
}

export const Journey = Parts.refine(
  holdsTogether,
  'it names someone or something that is not there',
)

/** A journey while a Fight is on. */
export type InFight = Journey & { fight: Fight }

export const isInFight = (state: Journey): state is InFight => state.fight !== null
