import type { Draft } from 'immer'
import { z } from 'zod'
import type { Objection } from './outcome'
import { Side, type Placing } from './result'

export interface FactTypes {
  state: unknown
  rulings?: unknown
  aftermath?: unknown
  sideFacts?: unknown
  tableFacts?: unknown
}

interface FactsOf<SideFacts, TableFacts> {
  /** In the order of the result's sides. */
  sides: (SideFacts | null)[]
  /** What belongs to no one side. */
  table: TableFacts | null
}

/** What happened in a match, as the result form asks for it. Null is not known, which is never 0. */
export type Facts<T extends FactTypes = FactTypes> = FactsOf<T['sideFacts'], T['tableFacts']>

/** A finished match, tracked or typed in, or one whose result is being entered. */
export interface Played<T extends FactTypes, View> {
  /** Null for a match that was played without the app. */
  state: T['state'] | null
  facts: Facts<T>
  sides: Side[]
  scenarioId: string | null
  /** With its roster and rulings as they were before the match. */
  campaign: View
}

/** As much of a side's result as its facts settle. */
export type WorkedOut = Partial<Pick<Side, 'score' | 'detail' | 'verdict' | 'label'>>

/**
 * A game's part in typing in and correcting a result. A tracked match's facts are in its state, so
 * `correct` changes that, and `result` and `aftermath` follow. A typed-in match stores its facts.
 */
export interface FactRules<T extends FactTypes, View> {
  /** Both are stored, and are public. */
  schemas: { side: z.ZodType<T['sideFacts']>; table: z.ZodType<T['tableFacts']> }
  read(state: T['state']): Facts<T>
  /** Makes a state agree with the facts. Those that are null, or as `read` gives them, change nothing. */
  correct(state: Draft<T['state']>, facts: Facts<T>, rulings: T['rulings']): void
  /** Changes who played each side. `refresh` then copies their names. */
  seat(state: Draft<T['state']>, playerIds: (string | null)[]): void
  /** Why these cannot be the facts of this match. The other rules are given only facts that can. */
  whyNot?(played: Played<T, View>): Objection
  /** For a typed-in match, each side's result. A score that is left out has to be typed. */
  workOut(played: Played<T, View>): WorkedOut[]
  /** The ranked sides' places, where the scenario has a rule of its own for these scores. */
  judge?(scores: number[], played: Omit<Played<T, View>, 'campaign'>): Placing[] | null
  /** With a ledger: what lasts of a typed-in match. `earlier` is from before this correction. */
  aftermath?(played: Played<T, View>, earlier: T['aftermath'] | null): T['aftermath']
  /**
   * Where the after-game screen can amend an aftermath: that aftermath with a note of how it differs
   * from what the facts give. It is then the `earlier` one, when the aftermath is worked out again.
   */
  keepAmendments?(played: Played<T, View>, aftermath: T['aftermath']): T['aftermath']
  /** With a ledger: the facts with just these characters as the casualties. */
  withCasualties?(played: Played<T, View>, ids: string[]): Facts<T>
  /** With a ledger: the casualties, for the report. `by` is empty where nobody knows. */
  fallen?(played: Played<T, View>): { who: string; by: string }[]
}

export const unknownFacts = (sides: unknown[]): Facts => ({
  sides: sides.map(() => null),
  table: null,
})

export function factsSchema(rules: Pick<FactRules<FactTypes, never>, 'schemas'>) {
  const { side, table } = rules.schemas
  return z.strictObject({ sides: z.array(side.nullable()).max(200), table: table.nullable() })
}

export const ScoreAdjustment = z.int().min(-1_999_998).max(1_999_998)
const Scored = Side.pick({ score: true, place: true, verdict: true })

/** What was typed over the result that the rules work out. It outlasts a Reopen. */
export const TypedOver = z.strictObject({
  sides: z
    .array(z.strictObject({ adjustment: ScoreAdjustment, ...Side.pick({ guest: true }).shape }))
    .max(200),
  /** Places set by hand, as when a tie is broken. They hold while the rules still give `from`. */
  places: z
    .strictObject({ from: z.array(Scored).max(200), to: z.array(Scored).max(200) })
    .exactOptional(),
})
export type TypedOver = z.infer<typeof TypedOver>
