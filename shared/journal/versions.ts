import { mapValues } from '../core/map-values'

/** What wrote a run of lines. The file's format and each game's state are numbered apart. */
export interface Versions {
  version: number
  /** By game. One that is not named is at version 1. */
  games: Record<string, number>
}

/** Upgrades what one version stored to what the next one stores. Each function is pure. */
export interface Migration {
  state?(old: unknown): unknown
  /** One match, as it stood after some action, for replays. */
  frame?(old: unknown): unknown
  event?(old: unknown): unknown
  /** What the log shows of an old line. */
  line?(old: { text: string; command: unknown }): unknown
}

export interface Versioned {
  version: number
  /** By the version that each one upgrades from. */
  migrations: Record<number, Migration>
}

/** The present version of a file's format, and of each game that has something in the file. */
export interface CurrentVersions extends Versioned {
  games: Record<string, Versioned>
}

export function versionsOf({ version, games }: CurrentVersions): Versions {
  return { version, games: mapValues(games, (game) => game.version) }
}

/** The format and then each game, paired with the version of it that `written` has. */
function numbered(current: CurrentVersions, written: Versions): [Versioned, number][] {
  const games = Object.entries(current.games)
  return [
    [current, written.version],
    ...games.map(([id, game]): [Versioned, number] => [game, written.games[id] ?? 1]),
  ]
}

export const isOlder = (written: Versions, current: CurrentVersions): boolean =>
  numbered(current, written).some(([{ version }, from]) => from < version)

export const isNewer = (written: Versions, current: CurrentVersions): boolean =>
  numbered(current, written).some(([{ version }, from]) => from > version)

/** Carries a state, a frame or an event from the versions that wrote it to the current ones. */
export function upgrade(
  current: CurrentVersions,
  part: keyof Migration,
  old: unknown,
  written: Versions,
) {
  let value = old
  for (const [{ version, migrations }, from] of numbered(current, written)) {
    for (let step = from; step < version; step++) {
      const migration = migrations[step]
      if (!migration) throw new Error(`No migration from version ${step}`)
      if (migration[part]) value = migration[part](value as never)
    }
  }
  return value
}

const isVersion = (value: unknown) => Number.isInteger(value) && Number(value) >= 1

/** The versions that an untrusted header or upgrade line states, or null if they cannot be any. */
export function readVersions(stated: unknown): Versions | null {
  const { version, games = {} } = (stated ?? {}) as Partial<Versions>
  if (!version || !isVersion(version) || typeof games !== 'object' || !games) return null
  return Object.values(games).every(isVersion) ? { version, games } : null
}
