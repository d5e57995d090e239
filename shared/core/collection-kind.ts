import type { z } from 'zod'

export interface Item {
  id: string
}

/** One sort of thing that a user enters once and keeps for every campaign. */
export interface CollectionKind<T extends Item = Item> {
  /** Starts with its game's id, as in `my-game-card`. It is a key in the collection file. */
  id: string
  name: string
  plural: string
  schema: z.ZodType<T>
  /** Shipped with the app: listed and copied, but never edited or deleted. */
  builtIn: readonly T[]
  /** The tag shown on a built-in item: "sample", "house", "printed". */
  builtInMark(item: T): string
  title(item: T): string
  /** One line for lists; it is searched too. */
  summary(item: T): string
  /** An empty item for the editor. Absent where items come only from play, as layouts do. */
  blank?(id: string): T
  /** The user's own copy, under a new id. Absent where a copy makes no sense. */
  duplicate?(item: T, id: string): T
}
