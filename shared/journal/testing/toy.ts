import { crc32 } from 'node:zlib'
import { z } from 'zod'
import { done, refuse } from '../../core/outcome'
import { Journal } from '../journal'
import { seal, unseal } from '../lines'
import { readJournal, runToEnd } from '../read'

export const AT = '2026-01-01T19:00:00.000Z'

function toyKind(version, total, migrations) {
  const State = z.strictObject({ [total]: z.int().max(1000), added: z.array(z.int()) })
  const problemOf = (state) => State.safeParse(state).error?.issues[0].message ?? null
  return {
    holds: 'tally',
    version,
    migrations,
    parseCommand: (input) =>
      Number.isInteger(input) ? { command: input } : { problem: 'It is not a whole number' },
    apply(draft, amount) {
      draft[total] += amount
      draft.added.push(amount)
      return amount === 13 ? refuse('Luck', 'Thirteen is unlucky.') : done(`Add ${amount}`)
    },
    gamesIn: () => ({}),
    placeOf: () => ({ match: null, reach: 'campaign' }),
    isMilestone: () => false,
    checkParts: problemOf,
    checkWhole: (state) => [problemOf(state)],
  }
}

/** A toy game whose commands are numbers to add up. Version 1 lines can only be read, so it starts at 2. */
export const TALLY = toyKind(2, 'count', {})

/** The same, after `count` was renamed. */
export const NEXT_TALLY = toyKind(3, 'total', {
  2: { state: ({ count, added }) => ({ total: count, added }) },
})

/** Does a command, an undo or a redo, and gives what came of it. */
export function act(journal, action) {
  const isStep = action === 'undo' || action === 'redo'
  const pending = isStep ? journal.prepareStep(action, AT) : journal.prepare(action, AT)
  if (pending.ok) journal.commit(pending)
  return pending
}

export function tally(...actions) {
  const journal = Journal.begin(TALLY, { count: 0, added: [] }, AT, crc32)
  for (const action of actions) act(journal, action)
  return journal
}

export const textOf = (journal) => `${journal.contents.lines.join('\n')}\n`
export const read = (kind, text) => runToEnd(readJournal(kind, text, crc32))

export function reopened(journal, kind = journal.kind) {
  const found = read(kind, textOf(journal))
  if (found.status !== 'whole') throw new Error(found.cause)
  return new Journal(kind, found.contents, crc32)
}

/** The text of a journal after `change` has altered its parsed lines, with good checksums. */
export function forged(journal, change) {
  const values = journal.contents.lines.map((line) => unseal(line))
  change(values)
  let sum = 0
  const lines = values.map((value) => {
    const sealed = seal(value, sum, crc32)
    sum = sealed.sum
    return sealed.line
  })
  return `${lines.join('\n')}\n`
}
