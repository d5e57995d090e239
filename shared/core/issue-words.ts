import type { z } from 'zod'
import { plural } from './words'

type Issue = z.core.$ZodRawIssue

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'yes or no',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of values',
  record: 'a group of values',
}

const FORMATS: Record<string, string> = { datetime: 'a date and time', date: 'a date' }
const MAX_SHOWN = 8
const NOT_ALLOWED = 'cannot have that value'

/** "20 characters" or "1 entry"; null where the limit is on the value itself. */
function sizeOf(origin: string, limit: number | bigint): string | null {
  if (origin === 'string') return plural(Number(limit), 'character')
  return origin === 'array' ? plural(Number(limit), 'entry', 'entries') : null
}

function oneOf(values: readonly unknown[] = []): string {
  if (!values.length || values.length > MAX_SHOWN) return NOT_ALLOWED
  return `must be ${values.map((value) => `“${String(value)}”`).join(' or ')}`
}

/**
 * zod's error map. Each wording follows a field's name, singular or plural, so it starts with "can"
 * or "must". That of a refinement stands alone instead. A schema's own message does the same.
 */
export function wordIssue(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type': {
      if (issue.input === undefined || issue.input === null) return 'must be given'
      const kind = KINDS[issue.expected]
      return kind ? `must be ${kind}` : NOT_ALLOWED
    }
    case 'too_big': {
      const size = sizeOf(issue.origin, issue.maximum)
      if (size) return issue.exact ? `must have exactly ${size}` : `can have ${size} at most`
      if (issue.inclusive === false) return `must be less than ${issue.maximum}`
      return `can be ${issue.maximum} at most`
    }
    case 'too_small': {
      const size = sizeOf(issue.origin, issue.minimum)
      if (size) return `must have ${issue.exact ? 'exactly' : 'at least'} ${size}`
      return `must be ${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}`
    }
    case 'invalid_format':
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : 'cannot be written so'
    case 'not_multiple_of':
      return `must go in steps of ${issue.divisor}`
    case 'unrecognized_keys':
      return `cannot have a part called “${issue.keys[0]?.slice(0, 40)}”`
    case 'invalid_value':
      return oneOf(issue.values)
    case 'invalid_union':
    case 'invalid_element':
      return NOT_ALLOWED
    case 'invalid_key':
      return 'cannot have an entry of that name'
    case 'custom':
      return 'the values do not fit together'
  }
}

/** Keys that only wrap others, and mean nothing to a player. */
const WRAPPERS = new Set(['command', 'state', 'setup', 'items'])
const FIELD_NAMES: Record<string, string> = {
  planned: 'plan',
  playerIds: 'players',
  type: 'kind',
  ha: 'HA',
  nfa: 'NFA',
  x: 'distance from the left',
  y: 'distance from the top',
}
const DEEPEST = 3

/** Ids are keys too, but only a field's name is letters alone. */
const isFieldName = (key: string) => /^[a-z]{1,30}$/i.test(key) && !WRAPPERS.has(key)

const spelledOut = (key: string) =>
  Object.hasOwn(FIELD_NAMES, key)
    ? FIELD_NAMES[key]
    : key
        .replace(/Id$/, '')
        .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
        .trim()

/** "the name of weapon 2" for `weapons`, 1, `name`. Empty for the value as a whole. */
export function nameField(path: readonly PropertyKey[]): string {
  const parts: string[] = []
  for (const key of path) {
    if (typeof key === 'string' && isFieldName(key)) parts.push(`the ${spelledOut(key)}`)
    if (typeof key !== 'number') continue
    const member = /^the (.*[^s])s$/.exec(parts.at(-1) ?? '')?.[1]
    if (member) parts.pop()
    parts.push(`${member?.replace(/ie$/, 'y') ?? 'entry'} ${key + 1}`)
  }
  return parts.slice(-DEEPEST).reverse().join(' of ')
}
