import { compareKeys, HistoryKey } from '../../core/history-key'
import { isEqual, isFields, type Fields } from '../../core/is-equal'
import type { Path } from '../../journal/patches'

// One action of the other copy turned `before` into `after`. This makes the same change to what is
// `here`, by the ids of list items and not their places, and settles the trifles on the way.

export interface Merging {
  /** Both copies changed the value at this path. True if the incoming change is the one to keep. */
  isIncomingLater(path: Path): boolean
  /** Told of each such value, and whether both texts were kept. */
  onClash(keptBoth: boolean): void
  /** A change is being taken back, so what it added goes even if it has been edited since. */
  isTakingBack: boolean
}

/** Lists that only gather ids, so that what both copies added belongs in them. */
const GATHERING = new Set(['playerIds', 'takenBack', 'erased', 'playedAs'])
const FREE_TEXT = new Set(['notes', 'text', 'about'])

const identityOf = (item: unknown): string | undefined =>
  isFields(item) ? JSON.stringify(item.id ?? item.number ?? item.historyKey) : undefined

const hasIdentities = (list: unknown[]) => {
  const identities = new Set(list.map(identityOf))
  return !identities.has(undefined) && identities.size === list.length
}

/** Whatever is filed under its id and has a number is counted by each laptop, so it is counted again here. */
function numberedAfter(siblings: Fields, added: unknown, path: Path): unknown {
  if (path[0] === 'rounds' || !isFields(added) || typeof added.number !== 'number') return added
  const numbers = Object.values(siblings).map((one) => (isFields(one) ? Number(one.number) : NaN))
  if (numbers.some(Number.isNaN)) return added
  return { ...added, number: 1 + Math.max(0, ...numbers) }
}

function mergeFields(before: Fields, after: Fields, here: Fields, path: Path, merging: Merging) {
  const merged = { ...here }
  for (const key of Object.keys({ ...before, ...after })) {
    if (before[key] === after[key]) continue
    const value = threeWay(before[key], after[key], here[key], [...path, key], merging)
    const isFiled = isFields(value) && (value.id ?? (isFields(value.team) && value.team.id)) === key
    if (value === undefined) delete merged[key]
    else if (here[key] === undefined && isFiled) merged[key] = numberedAfter(merged, value, path)
    else merged[key] = value
  }
  return merged
}

function mergeItems(lists: unknown[][], path: Path, merging: Merging): unknown[] {
  const [before, after, here] = lists.map(
    (list) => new Map(list.map((one) => [identityOf(one), one])),
  )
  const identities = [...new Set([...(here?.keys() ?? []), ...(after?.keys() ?? [])])]
  const merged = identities.flatMap(
    (id, index) =>
      threeWay(before?.get(id), after?.get(id), here?.get(id), [...path, index], merging) ?? [],
  )
  const keyOf = (item: unknown) => HistoryKey.safeParse((item as Fields).historyKey).data ?? []
  return merged.sort((a, b) => compareKeys(keyOf(a), keyOf(b)))
}

function bothTexts(before: string, after: string, here: string, isAfterLater: boolean): string {
  if (here.includes(after)) return here
  if (after.includes(here)) return after
  // An earlier line of the same join may have left the incoming text as a paragraph of this one.
  const paragraphs = `\n\n${here}\n\n`
  if (before && paragraphs.includes(`\n\n${before}\n\n`)) return here.replace(before, () => after)
  return (isAfterLater ? [here, after] : [after, here]).join('\n\n')
}

export function threeWay(
  before: unknown,
  after: unknown,
  here: unknown,
  path: Path,
  merging: Merging,
): unknown {
  if (before === after) return here
  if (isFields(after) && isFields(here) && after.type === here.type && after.id === here.id) {
    return mergeFields(isFields(before) ? before : {}, after, here, path, merging)
  }
  if (isEqual(before, after) || isEqual(after, here)) return here
  // A switch that was set here later, to what it was before, is as much a change as any.
  const isSetAgain = typeof here === 'boolean' && path[0] === 'players' && !merging.isTakingBack
  if (isEqual(before, here)) return isSetAgain && !merging.isIncomingLater(path) ? here : after
  const field = String(path.at(-1))
  const old: unknown[] = Array.isArray(before) ? before : []
  if (Array.isArray(after) && Array.isArray(here)) {
    if ([old, after, here].every(hasIdentities))
      return mergeItems([old, after, here], path, merging)
    if (GATHERING.has(field) && path[0] !== 'fixtures') {
      const isDropped = (id: unknown) => old.includes(id) && !after.includes(id)
      const added = after.filter((id) => !old.includes(id))
      return [...new Set([...here, ...added])].filter((id) => !isDropped(id))
    }
  }
  if (field === 'nextNumber') return Math.max(Number(after), Number(here))
  if (merging.isTakingBack) return after === undefined ? undefined : here

  const isLater = merging.isIncomingLater(path)
  const isText = FREE_TEXT.has(field) || path.at(-2) === 'written'
  const keepsBoth = isText && typeof after === 'string' && typeof here === 'string'
  merging.onClash(keepsBoth)
  if (keepsBoth) return bothTexts(typeof before === 'string' ? before : '', after, here, isLater)
  // What one copy removed and the other worked on stays.
  if (isFields(before) && (after === undefined || here === undefined)) return after ?? here
  return isLater ? after : here
}
