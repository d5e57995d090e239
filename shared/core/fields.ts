import { z } from 'zod'
import { nameField, wordIssue } from './issue-words'
import { capitalised } from './words'

z.config({ customError: wordIssue })

/** Stated limits, well above real use. docs/save-format.md lists them. */
export const LIMITS = {
  name: 200,
  notes: 20_000,
  dice: 200,
  players: 500,
  matches: 5000,
  fixtures: 5000,
  rounds: 5000,
  adjustments: 5000,
  saveBytes: 256 * 1024 * 1024,
  lineLength: 16 * 1024 * 1024,
  nesting: 500,
  objectsInLine: 1_000_000,
  patchPath: 32,
  listLength: 20_000,
  actions: 1_000_000,
} as const

/** Ids are record keys, so none may name something that every object inherits. */
export const Id = z
  .string()
  .regex(/^[\w-]{1,80}$/)
  .refine((id) => !(id in Object.prototype) && id !== 'prototype', 'that word is reserved')

/** A short text that may be empty, such as a nickname. */
export const Label = z.string().max(LIMITS.name)
export const Name = Label.regex(/\S/, 'cannot be blank')
export const Notes = z.string().max(LIMITS.notes)
export const Time = z.iso.datetime()

export const count = (max = 9999) => z.int().min(0).max(max)

/** A record in which each item is filed under its own id. */
export const byOwnId = <Item extends { id: string }>(item: z.ZodType<Item>) =>
  z
    .record(Id, item)
    .refine((all) => Object.entries(all).every(([id, one]) => one.id === id), 'ids differ')

/** One member of a union of commands. */
export const tagged = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
) => z.strictObject({ type: z.literal(type), ...shape })

/** The members of a union of commands that have one of these types. */
export type OfType<Command extends { type: string }, Type extends Command['type']> = Extract<
  Command,
  { type: Type }
>

/** The first thing wrong with a value, as a sentence. `whole` names the value: "the plan". */
export function explainIssue(error: z.ZodError, whole?: string): string {
  const [issue] = error.issues
  if (!issue) return 'That value cannot be used.'
  const field = nameField(issue.path)
  const subject = field || whole
  const within = field && whole ? `in ${whole}, ` : ''
  const aboutSubject = subject ? `something is wrong with ${subject}: ` : ''
  const start = issue.code === 'custom' ? aboutSubject : `${subject ?? 'it'} `
  return capitalised(`${within}${start}${issue.message}`.replace(/\.?$/, '.'))
}
