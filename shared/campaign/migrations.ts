import type { GameMigration } from '../core/game-migration'
import { mapValues } from '../core/map-values'
import { findGame } from '../games/list'
import type { Migration, Versioned } from '../journal/versions'
import { TO_VERSION_3 } from './version-3'

export const VERSION = 3

interface OldMatch {
  status?: unknown
  state: unknown
}

interface OldCampaign {
  players: Record<string, object>
  roster: unknown
  matches: Record<string, OldMatch>
}

/** Version 1 wrote a match's carry-over into the roster, which is now the ledger's opening balance. */
const withoutAftermath = (match: OldMatch) => ({
  ...match,
  struck: false,
  corrected: false,
  scenarioId: null,
  aftermath: null,
  planId: null,
  recorded: match.status === 'finished' ? 0 : null,
  removed: false,
})

export const MIGRATIONS: Record<number, Migration> = {
  1: {
    frame: withoutAftermath,
    state: (campaign: OldCampaign) => ({
      ...campaign,
      length: { type: 'open' },
      ended: false,
      players: mapValues(campaign.players, (player) => ({ ...player, removed: false })),
      entries: [],
      matches: mapValues(campaign.matches, withoutAftermath),
    }),
  },
  2: TO_VERSION_3,
}

const same = (old: unknown) => old

/** Applies a game's own migration to each part of a campaign that holds that game's data. */
function inCampaign({ roster = same, state = same, logText }: GameMigration): Migration {
  const frame = (match: OldMatch) =>
    match.state === null ? match : { ...match, state: state(match.state) }
  return {
    frame,
    line: ({ text, command }) => ({ text: logText?.(text, command) ?? text, command }),
    state: (campaign: OldCampaign) => ({
      ...campaign,
      roster: roster(campaign.roster),
      matches: mapValues(campaign.matches, frame),
    }),
  }
}

export function gamesIn(state: unknown): Record<string, Versioned> {
  const game = findGame((state as { game?: unknown } | null)?.game)
  if (!game) return {}
  return {
    [game.id]: { version: game.version, migrations: mapValues(game.migrations, inCampaign) },
  }
}
