import type { GameMigration } from '../../core/game-migration'

/** The version of this game's stored shapes. docs/save-format.md says when it rises. */
export const VERSION = 3

export const MIGRATIONS: Record<number, GameMigration> = {
  // Version 2 adds only fields that may be left out, so all that version 1 stored is kept as it is.
  1: {},
  2: {},
}
