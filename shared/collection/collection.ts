import { z } from 'zod'
import { byId } from '../core/by-id'
import type { CollectionKind, Item } from '../core/collection-kind'
import { explainIssue, Id } from '../core/fields'
import { done, impossible, stale, type Outcome } from '../core/outcome'
import { seenBy, THE_TABLE } from '../core/privacy'
import { GAMES } from '../games/list'
import type { JournalKind } from '../journal/kind'
import { gamesIn, MIGRATIONS, VERSION } from './migrations'

/** The user's own items, by kind and then by id. */
export interface Collection {
  items: Record<string, Record<string, Item>>
}

export const newCollection = (): Collection => ({ items: {} })

const CollectionCommand = z.discriminatedUnion('type', [
  /** Adds or replaces items, all in one action. */
  z.strictObject({
    type: z.literal('put'),
    kind: Id,
    items: z
      .array(z.looseObject({ id: Id }))
      .min(1)
      .max(10_000),
  }),
  z.strictObject({ type: z.literal('remove'), kind: Id, id: Id }),
])
export type CollectionCommand = z.infer<typeof CollectionCommand>

const KINDS: CollectionKind[] = GAMES.flatMap((game) => game.collection)
const findKind = (id: string): CollectionKind | undefined => byId(KINDS, id)

/** An item's name in Undo's label and the top bar, where a private title is left out. */
function labelOf(kind: CollectionKind, item: Item): string {
  const game = GAMES.find(({ collection }) => collection.includes(kind))
  const title = kind.title(seenBy(THE_TABLE, item, game?.privacy.inItems?.[kind.id]))
  return title ? `${kind.name} “${title}”` : `one of your ${kind.plural}`
}

function put(collection: Collection, kind: CollectionKind, items: Item[]): Outcome {
  for (const item of items) {
    const { error } = kind.schema.safeParse(item)
    if (error) return impossible(`That ${kind.name} cannot be saved. ${explainIssue(error)}`)
    if (kind.builtIn.some(({ id }) => id === item.id)) {
      return impossible(`A built-in ${kind.name} cannot be changed. Duplicate it instead.`)
    }
  }
  const shelf = (collection.items[kind.id] ??= {})
  const added = items.filter(({ id }) => !shelf[id]).length
  for (const item of items) shelf[item.id] = item
  const [only, ...others] = items
  if (only && !others.length) {
    return done(`${added ? 'Added' : 'Changed'} ${labelOf(kind, only)}`)
  }
  return done(`${kind.plural}: ${added} added, ${items.length - added} changed`)
}

function apply(collection: Collection, command: CollectionCommand): Outcome {
  const kind = findKind(command.kind)
  if (!kind) return impossible('The collection holds nothing of that kind.')
  if (command.type === 'put') return put(collection, kind, command.items)
  const shelf = collection.items[kind.id]
  const item = shelf?.[command.id]
  if (!item) return stale()
  const text = `Deleted ${labelOf(kind, item)}`
  delete shelf[command.id]
  return done(text)
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Checks all that lies under a path. Kinds from games that we lack are kept as they are. */
function problemUnder(state: unknown, [, kindId, itemId]: (string | number)[]): string | null {
  if (!isRecord(state) || !isRecord(state.items) || Object.keys(state).length > 1) {
    return 'Its list of items is missing'
  }
  for (const id of kindId === undefined ? Object.keys(state.items) : [String(kindId)]) {
    const kind = findKind(id)
    const shelf = state.items[id]
    if (!kind || shelf === undefined) continue
    if (!isRecord(shelf)) return `Its list of ${kind.plural} is missing`
    for (const key of itemId === undefined ? Object.keys(shelf) : [String(itemId)]) {
      if (!Object.hasOwn(shelf, key)) continue
      const { data, error } = kind.schema.safeParse(shelf[key])
      if (error) return explainIssue(error, `a ${kind.name}`)
      if (data.id !== key) return `A ${kind.name} is filed under the wrong id`
    }
  }
  return null
}

export const COLLECTION_JOURNAL: JournalKind<Collection, CollectionCommand> = {
  holds: 'collection',
  version: VERSION,
  migrations: MIGRATIONS,
  gamesIn,
  parseCommand(input) {
    const parsed = CollectionCommand.safeParse(input)
    return parsed.success ? { command: parsed.data } : { problem: explainIssue(parsed.error) }
  },
  apply,
  placeOf: () => ({ match: null, reach: 'campaign' }),
  isMilestone: () => false,
  checkParts: (state, paths) =>
    paths.map((path) => problemUnder(state, path)).find(Boolean) ?? null,
  checkWhole: (state) => [problemUnder(state, [])],
}
