import { isEqual, isFields, type Fields } from './is-equal'

type Item = Fields & { id: unknown }

const isListOfItems = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => isFields(item) && 'id' in item)

/** Objects with another `id` or `type` are different things, whose fields must not be mixed. */
const isSameThing = (one: Fields, other: Fields) => one.id === other.id && one.type === other.type

function mergeFields(opened: Fields, edited: Fields, current: Fields): Fields {
  const merged = Object.keys({ ...current, ...edited }).map(
    (key) => [key, mergeChanges(opened[key], edited[key], current[key])] as const,
  )
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined))
}

function mergeItems(opened: Item[], edited: Item[], current: Item[]): Item[] {
  const find = (items: Item[], id: unknown) => items.find((item) => item.id === id)
  const idsIn = (items: Item[]) => items.map(({ id }) => id)
  const sharedIds = (items: Item[], others: Item[]) => idsIn(items).filter((id) => find(others, id))
  const isReordered = !isEqual(sharedIds(opened, edited), sharedIds(edited, opened))
  const [leading, following] = isReordered ? [edited, current] : [current, edited]
  const ids = idsIn(leading)
  // An item that only the other list has goes before the item that follows it there.
  let place = ids.length
  for (const { id } of following.toReversed()) {
    if (ids.includes(id)) place = ids.indexOf(id)
    else ids.splice(place, 0, id)
  }
  return ids.flatMap(
    (id) => mergeChanges(find(opened, id), find(edited, id), find(current, id)) ?? [],
  )
}

/**
 * What a form should save: `current`, with only the changes that turned `opened` into `edited`.
 * Objects merge by field and lists by `id`. Where both changed one value, the form's change wins.
 */
export function mergeChanges<T>(opened: T, edited: T, current: T): T {
  if (isEqual(opened, edited)) return current
  if (isEqual(opened, current)) return edited
  if (isListOfItems(opened) && isListOfItems(edited) && isListOfItems(current)) {
    return mergeItems(opened, edited, current) as T
  }
  if (isFields(opened) && isFields(edited) && isFields(current)) {
    const isOneThing = isSameThing(opened, edited) && isSameThing(opened, current)
    if (isOneThing) return mergeFields(opened, edited, current) as T
  }
  return edited
}
