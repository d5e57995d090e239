import { produce } from 'immer'
import { LIMITS } from '../core/fields'
import { isContainer } from '../core/is-equal'

export type Path = (string | number)[]

export interface Patch {
  op: 'add' | 'replace' | 'remove'
  path: Path
  value?: unknown
}

type Container = Record<string | number, unknown>

/** The object or array that a path's last key lives in. Only own properties are followed. */
function parentOf(root: unknown, path: Path): Container | null {
  let place = root
  for (let depth = 0; depth < path.length - 1; depth++) {
    const key = path[depth]
    if (!isContainer(place) || !isKey(key) || !Object.hasOwn(place, key)) return null
    place = place[key]
  }
  return isContainer(place) ? place : null
}

const isKey = (key: unknown): key is string | number =>
  typeof key === 'number' || (typeof key === 'string' && key !== '__proto__')

function patchArray(array: unknown[], index: string | number, { op, value }: Patch): boolean {
  // Each splice moves the whole list, so a huge one could be used to stall the reader.
  if (array.length > LIMITS.listLength) return false
  const last = op === 'add' ? array.length : array.length - 1
  if (typeof index !== 'number' || !Number.isInteger(index) || index < 0 || index > last) {
    return false
  }
  if (op === 'add') array.splice(index, 0, value)
  else if (op === 'remove') array.splice(index, 1)
  else array[index] = value
  return true
}

function patchOnce(root: unknown, patch: Patch): boolean {
  if (!isContainer(patch) || !Array.isArray(patch.path)) return false
  const { op, path, value } = patch
  if (op !== 'remove' && ((op !== 'add' && op !== 'replace') || value === undefined)) return false
  const key = path[path.length - 1]
  const parent = path.length <= LIMITS.patchPath ? parentOf(root, path) : null
  if (!parent || !isKey(key)) return false
  if (Array.isArray(parent)) return patchArray(parent, key, patch)
  if (op !== 'add' && !Object.hasOwn(parent, key)) return false
  if (op === 'remove') delete parent[key]
  else parent[key] = value
  return true
}

/**
 * Changes `root` itself, and says whether every patch fitted. Saves come from strangers, so unlike
 * immer's `applyPatches` this checks each patch's shape, and it copies nothing, which keeps
 * opening fast.
 */
export function patchInPlace(root: unknown, patches: readonly Patch[]): boolean {
  for (const patch of patches) if (!patchOnce(root, patch)) return false
  return true
}

/** The patched state, sharing all that did not change; null if a patch does not fit. */
export function patched<State>(state: State, patches: readonly Patch[]): State | null {
  let fits = true
  const next = produce(state, (draft) => {
    fits = patchInPlace(draft, patches)
  })
  return fits ? next : null
}

const startsWith = (path: Path, start: Path) => start.every((key, depth) => key === path[depth])

/** Whether two actions write to the same value, or one writes inside a value that the other sets. */
export const overlap = (some: readonly Patch[], others: readonly Patch[]): boolean =>
  some.some(({ path }) =>
    others.some((other) => startsWith(path, other.path) || startsWith(other.path, path)),
  )

/** Patches that turn one JSON value into another. A list that changes its length is replaced whole. */
export function difference(old: unknown, next: unknown, path: Path = []): Patch[] {
  if (old === next) return []
  const lengthOf = (value: unknown) => (Array.isArray(value) ? value.length : null)
  if (!isContainer(old) || !isContainer(next) || lengthOf(old) !== lengthOf(next)) {
    return [{ op: 'replace', path, value: next }]
  }
  const gone = Object.keys(old).filter((key) => !Object.hasOwn(next, key))
  return [
    ...gone.map((key): Patch => ({ op: 'remove', path: [...path, key] })),
    ...Object.entries(next).flatMap(([key, value]): Patch[] => {
      const inner = [...path, Array.isArray(next) ? Number(key) : key]
      if (Object.hasOwn(old, key)) return difference(old[key], value, inner)
      return [{ op: 'add', path: inner, value }]
    }),
  ]
}
