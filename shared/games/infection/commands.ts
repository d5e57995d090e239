import { z } from 'zod'
import { count, Id } from '../../core/fields'
import { D10, Modifier, Placement, StatName } from './rolls'
import { hasDistinctIds, Sheet, Story } from './sheet'
import { Equipment, Special, Stage } from './stage'
import { Rolls } from './state'
import { Carried, Range } from './weapons'

const variant = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape })

const Find = z.union([z.enum(['firstAid', 'painkillers']), Carried])
export type Find = z.infer<typeof Find>

/** Empty where the table skips them. */
const KillDice = z.array(z.int().min(1).max(20)).max(9)

const Use = z.discriminatedUnion('type', [
  variant('attack', { weaponId: Id, target: Id, dice: KillDice }),
  variant('hold-off', {}),
  variant('first-aid', { to: Id }),
  variant('free', { to: Id }),
  variant('hand-over', { to: Id, itemId: Id }),
  variant('help', { to: Id, stat: StatName, on: Placement }),
  variant('search', { found: Find.nullable() }),
  variant('improvise', { stat: StatName.nullable(), on: Placement }),
  variant('equipment', {
    equipmentId: Id,
    target: Id,
    dice: KillDice,
    on: Placement,
    riders: z.array(Id).max(200),
  }),
  variant('cancel', {}),
  variant('pass', {}),
])
export type Use = z.infer<typeof Use>
export type UseOf<Type extends Use['type']> = Extract<Use, { type: Type }>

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
  variant('advantage', { id: Id }),
  variant('round', { id: Id }),
  variant('kill', { index: count() }),
  variant('test', {}),
  variant('avert', {}),
])
export type DieRef = z.infer<typeof DieRef>

const Nudge = Modifier.pick({ amount: true, on: true })
export type Nudge = z.infer<typeof Nudge>

const forces = {
  tokens: count(999),
  specials: z.array(Special).max(20),
  equipment: z.array(Equipment).max(20),
}

export const Command = z.discriminatedUnion('type', [
  variant('set-out', { stage: count() }),
  /** `onward` is the id of a new last stage, where the group stops short of the Rescue point. */
  variant('arrive', { stage: count(), onward: Id.nullable() }),
  variant('save-stage', { stage: Stage, index: count() }),
  variant('remove-stage', { stageId: Id }),
  variant('end-journey', {}),
  variant('join', { sheet: Sheet, player: z.string().max(300) }),
  variant('reunite', { who: Id }),
  variant('noise', {}),
  variant('test', { who: Id, die: D10, nudge: Nudge.nullable(), to: Id.nullable() }),
  variant('avert', { who: Id, die: D10, nudge: Nudge.nullable() }),
  variant('find', { who: Id, found: Find }),
  variant('hand-over', { who: Id, to: Id, itemId: Id }),
  variant('painkillers', { who: Id }),
  variant('close-goal', { who: Id, goalId: Id, status: z.enum(['achieved', 'abandoned']) }),
  /** With `who` null, nobody pays: a mistyped die is put right. */
  variant('reroll', { who: Id.nullable(), die: DieRef, value: z.int().min(1).max(20) }),

  variant('start-fight', forces),
  variant('reinforce', forces),
  variant('end-fight', {}),
  variant('advantage', { rolls: Rolls }),
  variant('set-range', { range: Range }),
  variant('round', {
    round: count(),
    declared: z.array(Declaration).max(250).refine(hasDistinctIds, 'someone declares twice'),
    rolls: Rolls,
    /** With the app's dice: everyone in a random order, which settles any tie. */
    rollOff: z.array(Id).max(250).optional(),
  }),
  variant('roll-off', { round: count(), id: Id }),
  variant('go', { round: count(), who: Id, moveTo: Range.nullable(), use: Use }),
  variant('infected-go', { round: count(), id: Id, cancel: z.boolean() }),
  variant('modify', { id: Id, nudge: Nudge }),
  variant('reveal', { who: Id, telling: Telling }),
  /** `telling` is null where the companion refuses the slot. */
  variant('shield', { who: Id, to: Id, telling: Telling.nullable() }),

  variant('correct-sheet', { sheet: Sheet }),
  variant('correct-survivor', {
    who: Id,
    field: z.enum(['hits', 'kills', 'rerolls', 'isolated']),
    value: count(999_999),
  }),
  variant('correct-pool', { value: count() }),
  variant('correct-ha', { value: count(10) }),
  variant('correct-tokens', { id: Id, value: count() }),
  variant('correct-fighter', {
    who: Id,
    range: Range,
    out: z.boolean(),
    heldBy: Id.nullable(),
    holdsOff: z.boolean(),
    vehicleId: Id.nullable(),
  }),
  variant('correct-modifiers', { id: Id }),
  variant('correct-equipment', { equipmentId: Id, remove: z.boolean() }),
])
export type Command = z.infer<typeof Command>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
