import { z } from 'zod'

interface Described {
  title: string
  /** The question that the printed rules leave open, in words for a player. */
  about: string
  /**
   * The ruling belongs to the whole campaign, as points do, so a change affects past matches too.
   */
  isCampaigns?: boolean
  /** Although the campaign's, a change counts only from then on in the ledger. */
  countsFromThen?: boolean
  /** Whether the ruling matters under these other rulings. If not, it is hidden. */
  appliesTo?: (values: Record<string, unknown>) => boolean
}

export interface ChoiceRuling<Value extends string = string> extends Described {
  kind: 'choice'
  default: Value
  options: Record<Value, string>
  /** What each option means, in a sentence. */
  meanings?: Record<Value, string>
  /**
   * The ruling is asked when a campaign is made, and a later change first shows its consequences.
   */
  isFounding?: boolean
}

export interface NumberRuling extends Described {
  kind: 'number'
  default: number
  min: number
  max: number
}

export interface NumbersRuling extends Described {
  kind: 'numbers'
  default: number[]
  labels: string[]
  min: number
  max: number
  /** Says what is wrong with a set of numbers that are each in range. */
  problem?: (values: number[]) => string | null
}

/** A house choice that a group can switch. */
export type Ruling = ChoiceRuling | NumberRuling | NumbersRuling
export type RulingTable = Record<string, Ruling>
export type RulingValues = Record<string, Ruling['default']>
export type ValuesOf<Table extends RulingTable> = { [Id in keyof Table]: Table[Id]['default'] }

/** The first option is the default. */
export function choiceRuling<Value extends string>(
  ruling: Omit<ChoiceRuling<Value>, 'kind' | 'default'>,
): ChoiceRuling<Value> {
  return { kind: 'choice', default: Object.keys(ruling.options)[0] as Value, ...ruling }
}

export const numberRuling = (ruling: Omit<NumberRuling, 'kind'>): NumberRuling => ({
  kind: 'number',
  ...ruling,
})

export const numbersRuling = (ruling: Omit<NumbersRuling, 'kind'>): NumbersRuling => ({
  kind: 'numbers',
  ...ruling,
})

export function defaultRulings<Table extends RulingTable>(table: Table): ValuesOf<Table> {
  const entries = Object.entries(table).map(([id, ruling]) => [id, ruling.default])
  return Object.fromEntries(entries)
}

export function rulingSchema(ruling: Ruling): z.ZodType<Ruling['default']> {
  if (ruling.kind === 'choice') return z.enum(Object.keys(ruling.options))
  const number = z.int().min(ruling.min).max(ruling.max)
  if (ruling.kind === 'number') return number
  return z
    .array(number)
    .length(ruling.labels.length)
    .superRefine((values, context) => {
      const message = ruling.problem?.(values)
      if (message) context.addIssue({ code: 'custom', message })
    })
}

/** Whatever is stored wins, and a ruling that is newer than the save has its default. */
export function withDefaults(table: RulingTable, stored: Partial<RulingValues>): RulingValues {
  const isWhole = Object.keys(table).every((id) => id in stored)
  return (isWhole ? stored : { ...defaultRulings(table), ...stored }) as RulingValues
}

/** Any ruling may be missing, so that a new one needs no new save format. */
export function rulingsSchema(table: RulingTable): z.ZodType<Partial<RulingValues>> {
  const entries = Object.entries(table).map(
    ([id, ruling]) => [id, rulingSchema(ruling).exactOptional()] as const,
  )
  return z.strictObject(Object.fromEntries(entries))
}

export function describeRuling(ruling: Ruling, value: Ruling['default']): string {
  if (ruling.kind === 'choice') return ruling.options[String(value)] ?? String(value)
  if (ruling.kind === 'number' || !Array.isArray(value)) return String(value)
  return ruling.labels.map((label, index) => `${label} ${value[index]}`).join(', ')
}

/** The rulings that a match copies when it starts, and which its wizard may change. */
export const matchRulings = (table: RulingTable): RulingTable =>
  Object.fromEntries(Object.entries(table).filter(([, ruling]) => !ruling.isCampaigns))

export const campaignRulings = (table: RulingTable): RulingTable =>
  Object.fromEntries(Object.entries(table).filter(([, ruling]) => ruling.isCampaigns))

/** The rulings that matter under these values. */
export const rulingsInForce = (table: RulingTable, values: Partial<RulingValues>): RulingTable =>
  Object.fromEntries(
    Object.entries(table).filter(([, ruling]) => ruling.appliesTo?.(values) ?? true),
  )

export const foundingRulings = (table: RulingTable): [string, ChoiceRuling][] =>
  Object.entries(table).flatMap(([id, ruling]) =>
    ruling.kind === 'choice' && ruling.isFounding ? [[id, ruling]] : [],
  )
