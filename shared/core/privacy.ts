import { Immer } from 'immer'
import type { Item } from './collection-kind'
import type { Notebook } from './notebook'

/** The keys of `Holder` that hold text or a number. */
type Field<Holder> = {
  [Key in keyof Holder]-?: NonNullable<Holder[Key]> extends string | number ? Key : never
}[keyof Holder]

/**
 * Names some fields as private. `ownerId` is the one player who may read them, or null if they are
 * for the person at the laptop alone.
 */
export type Hide = <Holder extends object>(
  holder: Holder,
  fields: Field<Holder>[],
  ownerId: string | null,
) => void

/** Calls `hide` for everything private in a value, and changes nothing itself. */
export type PrivateParts<Value> = (value: Value, hide: Hide) => void

/** A game's one definition of what is private. Whatever it does not name, the table may see. */
export interface Privacy<T extends { roster: unknown; state: unknown; aftermath?: unknown }> {
  inRoster?(roster: T['roster'], hide: Hide): void
  inMatch(state: T['state'], hide: Hide): void
  inAftermath?(aftermath: T['aftermath'], hide: Hide): void
  /** By the id of the collection kind. */
  inItems?: Record<string, { inItem(item: Item, hide: Hide): void }['inItem']>
}

/** A notebook is the same in any game: every page is for the person at the laptop alone. */
export const inNotebook: PrivateParts<Notebook> = (pages, hide) => {
  for (const page of Object.values(pages)) hide(page, ['title', 'text', 'photo'], null)
}

/** A player's id, or `THE_TABLE`. */
export type Reader = string | null
export const THE_TABLE = null

/** Immer without freezing, which would walk the whole of the value. */
const { produce } = new Immer({ autoFreeze: false })

/** A value as one reader may see it: with '' or 0 in each private field that is not theirs. */
export function seenBy<Value>(
  reader: Reader,
  value: Value,
  privateParts: PrivateParts<Value> | undefined,
): Value {
  if (!privateParts) return value
  return produce(value, (draft) =>
    privateParts(draft as Value, (holder, fields, ownerId) => {
      if (reader !== THE_TABLE && reader === ownerId) return
      for (const field of fields) {
        const held = holder[field]
        if (held) Reflect.set(holder, field, typeof held === 'string' ? '' : 0)
      }
    }),
  )
}
