import type { GameMigration } from '../core/game-migration'
import { mapValues } from '../core/map-values'
import { GAMES } from '../games/list'
import type { Migration, Versioned } from '../journal/versions'

export const VERSION = 3

export const MIGRATIONS: Record<number, Migration> = {
  // Only the way that lines are written has changed.
  1: {},
  2: {},
}

interface OldCollection {
  items: Record<string, Record<string, object>>
}

/** A game's own migration, put to work on its kinds of item. */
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
