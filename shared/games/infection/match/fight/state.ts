import { z } from 'zod'
import { count, Id, Notes } from '../../../../core/fields'
import { Equipment, Special, Stat } from '../../data/stage'
import { Range } from '../../data/weapons'
import { hasDistinctIds } from '../../roster/sheet'
import { D10, Modifier, Modifiers, StatName } from '../rules/checks'

/** A Survivor's place in one Fight. */
const Fighter = z.lazy(() =>
  z.strictObject({
    id: Id,
    range: Range,
    out: z.boolean(),
    heldBy: Id.nullable(),
    holdOff: z.strictObject({ round: count(), spent: z.boolean() }).nullable(),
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
    /** It added a token to the Horde, which a re-roll takes back. */
    hasSummoned: z.boolean().exactOptional(),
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
  }),
)
export type Fight = z.infer<typeof Fight>

/** Big Equipment, as it stands in a Fight. */
export type Piece = Fight['equipment'][number]
