import type { GameMigration } from '../core/game-migration'
import { mapValues } from '../core/map-values'
import { GAMES } from '../games/list'
import type { Migration, Versioned } from '../journal/versions'

export const VERSION = 3

export const MIGRATIONS: Record<number, Migration> = {
  // Version 2 changed only the way that lines are written.
  1: {},
  2: {},
}

interface OldCollection {
  items: Record<string, Record<string, object>>
}

/** Applies a game's own migration to the collection's items of that game. */
const inCollection = ({ items = {} }: GameMigration): Migration => ({
  state: (collection: OldCollection) => ({
    items: mapValues(collection.items, (shelf, kindId) => {
      const upgrade = Object.hasOwn(items, kindId) ? items[kindId] : undefined
      return upgrade ? mapValues(shelf, upgrade) : shelf
    }),
  }),
})

export const gamesIn = (): Record<string, Versioned> =>
  Object.fromEntries(
    GAMES.map(({ id, version, migrations }) => [
      id,
      { version, migrations: mapValues(migrations, inCollection) },
    ]),
  )
