import type { GameMigration } from '../../core/game-migration'

/** The version of this game's roster, match state and collection items. docs/save-format.md says when it rises. */
export const VERSION = 3

interface FirstArena {
  fighters: { ownWeapon: object | null }[]
  table: object
  gear: object[]
  grabbedIn: number | null
  lastTurn: { table: object } | null
}

const withEffects = (ownWeapon: object) => ({ ...ownWeapon, effects: [] })
const withLastHit = (table: object) => ({ ...table, lastHit: null, gone: [] })

export const MIGRATIONS: Record<number, GameMigration> = {
  1: {
    state: (arena: FirstArena) => ({
      ...arena,
      fighters: arena.fighters.map((one) => ({
        ...one,
        ownWeapon: one.ownWeapon && withEffects(one.ownWeapon),
      })),
      table: withLastHit(arena.table),
      // Version 1 did not store whether ammo was tracked, so a grab is taken as the sign that it was.
      tracksGear: arena.grabbedIn !== null,
      gear: arena.gear.map((one) => ({ ...one, used: [] })),
      lastTurn: arena.lastTurn && { ...arena.lastTurn, table: withLastHit(arena.lastTurn.table) },
    }),
    items: { 'adrenaline-own-weapon': withEffects },
  },
  2: {},
}
