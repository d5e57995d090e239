import { z } from 'zod'
import { count, Id, Label, tagged, type OfType } from '../../../core/fields'
import type { PlayContext } from '../../../core/game'
import { D10, Modifier, Placement, StatName } from '../data/rolls'
import { Equipment, Special, Stage } from '../data/stage'
import { Range } from '../data/weapons'
import { Find, Kit } from '../roster/items'
import { hasDistinctIds, Story, SurvivorSheet } from '../roster/sheet'
import type { Rulings } from '../rulings'
import { Declared, Jot, Rolls } from './state'

export type Context = PlayContext<{ rulings: Rulings }>

/** An attack's kill dice, or none if the table skips them. */
const KillDice = z.array(z.int().min(1).max(20)).max(9)

const Use = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('attack', { weaponId: Id, target: Id, dice: KillDice }),
    tagged('hold-off', {}),
    tagged('first-aid', { to: Id }),
    tagged('free', { to: Id }),
    tagged('hand-over', { to: Id, itemId: Id }),
    tagged('help', { to: Id, stat: StatName, on: Placement }),
    /**
     * `takesThem`: Painkillers that are found are taken in the same go. `isAsking`: the go waits for
     * the Infected to say what is found.
     */
    tagged('search', {
      found: Find.nullable(),
      takesThem: z.boolean().optional(),
      isAsking: z.boolean().optional(),
    }),
    tagged('improvise', { stat: StatName.nullable(), on: Placement }),
    tagged('equipment', {
      equipmentId: Id,
      target: Id,
      dice: KillDice,
      on: Placement,
      riders: z.array(Id).max(200),
    }),
    tagged('cancel', {}),
    tagged('pass', {}),
  ]),
)
export type Use = z.infer<typeof Use>
export type UseOf<Type extends Use['type']> = OfType<Use, Type>
/** A use of a success, with the Survivor who makes it. */
export type UseBy<Type extends Use['type'] = Use['type']> = UseOf<Type> & { who: string }

const Declaration = z.strictObject({ id: Id, stat: StatName.nullable(), target: Id.nullable() })
export type Declaration = z.infer<typeof Declaration>

/** `secretId` names a written secret; otherwise `text` is what was said, if anyone typed it. */
const Telling = z.strictObject({
  secretId: Id,
  text: Story,
  cost: z.enum(['isolated', 'weapon']),
})
export type Telling = z.infer<typeof Telling>

const DieRef = z.discriminatedUnion('type', [
  tagged('advantage', { id: Id }),
  tagged('round', { id: Id }),
  tagged('kill', { index: count() }),
  tagged('test', {}),
  tagged('avert', {}),
])
export type DieRef = z.infer<typeof DieRef>

export const Nudge = Modifier.pick({ amount: true, on: true })
export type Nudge = z.infer<typeof Nudge>

const Ids = z.array(Id).max(200)

const forces = {
  tokens: count(999),
  specials: z.array(Special).max(20),
  equipment: z.array(Equipment).max(20),
  /** The Specials' own tokens come from the pool too. */
  paysForSpecials: z.boolean().optional(),
}

export const Command = z.lazy(() =>
  z.discriminatedUnion('type', [
    tagged('set-out', { stage: count() }),
    /**
     * `onward` is the id of a new stage, where the group stops short of the Rescue point. `madeIt`
     * names the isolated who get there too.
     */
    tagged('arrive', { stage: count(), onward: Id.nullable(), madeIt: Ids.optional() }),
    tagged('save-stage', { stage: Stage, index: count() }),
    tagged('remove-stage', { stageId: Id }),
    tagged('end-journey', {}),
    tagged('set-director', { isOn: z.boolean() }),
    /**
     * Makes the move that Safehouse proposes, with dice from `seed`. `by` is a Survivor of the player
     * whose phone sent it.
     */
    tagged('direct', { move: Id, number: count(999_999), seed: count(2 ** 30), by: Id.nullable() }),
    tagged('end-evening', { evening: count() }),
    tagged('begin-evening', { evening: count() }),
    tagged('attend', { who: Id, isHere: z.boolean() }),
    tagged('jot', { jot: Jot }),
    tagged('erase-jot', { id: Id }),
    /** A null `stat` takes the choice back. */
    tagged('grow', { who: Id, stat: StatName.nullable() }),
    /** Anyone who is not `fromGroup` is a stranger, whom the journey adds to the roster. */
    tagged('join', {
      sheet: SurvivorSheet,
      player: z.string().max(300),
      fromGroup: z.boolean().optional(),
    }),
    tagged('reunite', { who: Id }),
    tagged('noise', {}),
    tagged('test', {
      who: Id,
      die: D10,
      nudge: Nudge.nullable(),
      to: Id.nullable(),
      stat: StatName.optional(),
      purpose: Label.optional(),
    }),
    tagged('deny-first-aid', { isDenied: z.boolean() }),
    tagged('take-hit', { who: Id, by: Label }),
    tagged('avert', { who: Id, die: D10, nudge: Nudge.nullable() }),
    tagged('find', { who: Id, found: Find }),
    tagged('hand-over', { who: Id, to: Id, itemId: Id }),
    tagged('take-kit', { who: Id, from: Id, itemId: Id }),
    tagged('drop', { who: Id, itemId: Id }),
    tagged('painkillers', { who: Id }),
    tagged('close-goal', { who: Id, goalId: Id, status: z.enum(['achieved', 'abandoned']) }),
    tagged('share-goal', { who: Id, goalId: Id }),
    /** With `who` null, no re-roll is spent, because a mistyped die is being corrected. */
    tagged('reroll', { who: Id.nullable(), die: DieRef, value: z.int().min(1).max(20) }),

    /** Without `fighters`, everyone who is with the group is in it. */
    tagged('start-fight', { ...forces, fighters: Ids.optional() }),
    tagged('enter-fight', { who: Id }),
    tagged('reinforce', forces),
    tagged('end-fight', {}),
    tagged('declare', { who: Id, ...Declared.omit({ id: true }).shape }),
    tagged('advantage', { rolls: Rolls }),
    tagged('set-range', { range: Range }),
    tagged('round', {
      round: count(),
      declared: z.array(Declaration).max(250).refine(hasDistinctIds, 'someone declares twice'),
      rolls: Rolls,
      /** With the app's dice: everyone in a random order, which settles any tie. */
      rollOff: z.array(Id).max(250).optional(),
      isBrisk: z.boolean().optional(),
    }),
    /** Takes every plain go. `kills` has each attacker's dice, and `rollOff` settles any tie. */
    tagged('play-out', {
      round: count(),
      kills: z.record(Id, KillDice),
      rollOff: z.array(Id).max(250),
    }),
    tagged('roll-off', { round: count(), id: Id }),
    tagged('go', { round: count(), who: Id, moveTo: Range.nullable(), use: Use }),
    tagged('infected-go', { round: count(), id: Id, cancel: z.boolean() }),
    tagged('modify', { id: Id, nudge: Nudge }),
    tagged('reveal', { who: Id, telling: Telling }),
    /** Offers to take a hit, for a companion to answer on their own phone. */
    tagged('step-in', { who: Id, to: Id }),
    /** `telling` is null where the companion refuses the slot. */
    tagged('shield', { who: Id, to: Id, telling: Telling.nullable() }),

    tagged('correct-kit', { who: Id, kit: Kit }),
    tagged('correct-survivor', {
      who: Id,
      field: z.enum(['hits', 'kills', 'rerolls', 'isolated']),
      value: count(999_999),
    }),
    tagged('correct-pool', { value: count() }),
    tagged('correct-ha', { value: count(10) }),
    tagged('correct-tokens', { id: Id, value: count() }),
    tagged('correct-fighter', {
      who: Id,
      range: Range,
      out: z.boolean(),
      heldBy: Id.nullable(),
      holdsOff: z.boolean(),
      vehicleId: Id.nullable(),
    }),
    tagged('correct-modifiers', { id: Id }),
    tagged('correct-equipment', { equipmentId: Id, remove: z.boolean() }),
  ]),
)
export type Command = z.infer<typeof Command>
export type CommandOf<Type extends Command['type']> = OfType<Command, Type>
