import { z } from 'zod'
import { count, Id, Label, Name, Notes, tagged } from '../../../core/fields'
import { MAX_STAGES, Stage } from '../data/stage'
import { Kit } from '../roster/items'
import { hasDistinctIds, HORDE, Story, SurvivorSheet } from '../roster/sheet'
import { Fight } from './fight/state'
import { D10, Modifiers, StatName } from './rules/checks'

const Survivor = SurvivorSheet.extend({
  /** The name, told apart from any other that is the same. */
  label: Notes,
  player: Notes,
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

/** The latest test outside a Fight. `tokens` is what it has given the Infected so far. */
const NfaTest = z.strictObject({
  first: Attempt,
  avert: Attempt.nullable(),
  patient: Id.nullable(),
  tokens: count(2),
  /** NFA, where it is left out. */
  stat: StatName.exactOptional(),
  purpose: Label.exactOptional(),
  /** How many of the patient's boxes it has unticked. */
  healed: count(5).exactOptional(),
  /** The Infected player has said that a failure does not heal. */
  isDenied: z.boolean().exactOptional(),
})
export type NfaTest = z.infer<typeof NfaTest>

/** Something for an evening's recap. It points at what may yet change, such as a secret's text. */
const Beat = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('fight', { index: count(), foes: z.array(Notes).max(50) }),
    tagged('death', { who: Id }),
    /** `isEarly`: they were brought in after this evening ended, for the next. */
    tagged('join', { who: Id, isEarly: z.boolean().exactOptional() }),
    tagged('goal', { who: Id }),
    tagged('find', { who: Id, name: Name }),
    tagged('secret', { who: Id, secretId: Id }),
    tagged('reach', { name: Name }),
    tagged('jot', { id: Id }),
  ]),
)
export type Beat = z.infer<typeof Beat>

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
    evenings: z.array(z.array(Beat).max(5000)).min(1).max(500),
    /** The last evening has ended, and the next has not begun. */
    isAdjourned: z.boolean(),
    jots: z.array(Jot).max(2000),
    /** The secret that the last action told. */
    telling: z.strictObject({ who: Id, secretId: Id }).nullable(),
    /** Those who were still cut off when the others were rescued. */
    stranded: z.array(Id).max(200),
    growth: z.array(z.strictObject({ who: Id, stat: StatName })).max(2),
  }),
)
export type Journey = z.infer<typeof Parts>

const hasId = (items: readonly { id: string }[], id: string): boolean =>
  items.some((item) => item.id === id)

/** Everyone whom a Fight names is in it, and its fighters are on the journey. */
function fightHoldsTogether(fight: Fight, survivors: Survivor[]): boolean {
  const { fighters, goes, equipment } = fight
  const foes = [{ id: HORDE }, ...fight.specials]
  const actors = [...fighters, ...foes]
  const captors = fighters.flatMap(({ heldBy }) => heldBy ?? [])
  const blows = goes.flatMap((go) => go.blows)
  return (
    [[...survivors, ...foes], fighters, goes, equipment].every(hasDistinctIds) &&
    fighters.every(({ id }) => hasId(survivors, id)) &&
    captors.every((id) => hasId(foes, id)) &&
    goes.every(({ id }) => hasId(actors, id)) &&
    blows.every(({ on }) => hasId(fighters, on)) &&
    (fight.advantage ?? []).every(({ id }) => id === HORDE || hasId(fighters, id))
  )
}

function holdsTogether({ stage, stages, survivors, test, fight, killDice }: Journey): boolean {
  const inTest = [test?.first.who, test?.avert?.who, test?.patient]
  const named = [...inTest, ...killDice.map(({ who }) => who)]
  return (
    stage < stages.length &&
    hasDistinctIds(survivors) &&
    named.every((id) => !id || hasId(survivors, id)) &&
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
