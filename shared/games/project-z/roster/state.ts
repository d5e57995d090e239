import { z } from 'zod'
import { byId } from '../../../core/by-id'
import { Id, LIMITS } from '../../../core/fields'
import type { Player } from '../../../core/game'
import { mapValues } from '../../../core/map-values'
import { distinctNames } from '../../../core/words'
import { Faces } from '../data/traits'
import type { Fate } from '../hold-out/fates'
import type { Scar } from '../hold-out/scars'
import type { LedgerEntry } from './entries'
import { Team, Veterans } from './team'

const Enlisted = z.strictObject({
  number: z.int().min(1),
  playerId: Id.nullable(),
  team: Team,
  /** The ids of entries that were taken back. The ledger skips them. */
  takenBack: z.array(Id).max(LIMITS.listLength).exactOptional(),
  /** Hold Out: who keep their experience, advances and scars in the next season. */
  veterans: Veterans.exactOptional(),
})

/** A team's Hold Out accounts. The ledger works them out, and they are never stored. */
export interface Books {
  supplies: number
  /** Unit ids: the first cards that it fielded, and those that it paid for. */
  freeCards: string[]
  boughtCards: string[]
  /** The numbers of those who have died since its last game began. */
  lost: number[]
  /** By game id, and then by the number of each miniature whose fate was rolled. */
  fates: Record<string, Record<number, Fate>>
  /** Keyed in the same way: each scar that a game gave, unless it was a bad leg. */
  scars?: Record<string, Record<number, Scar>>
  lastGameId: string | null
  /** Each advance, purchase and correction, with the game that it followed. */
  entries: { entry: LedgerEntry; text: string; cost: number; gameId: string | null }[]
}

export const newBooks = (): Books => ({
  supplies: 0,
  freeCards: [],
  boughtCards: [],
  lost: [],
  fates: {},
  lastGameId: null,
  entries: [],
})

export type Enlisted = z.infer<typeof Enlisted> & {
  books?: Books
  /** Worked out by the ledger: for each typed-in game, who played besides those that it names. */
  unnamedPlayers?: Record<string, number[]>
}

export const Roster = z.strictObject({
  teams: z
    .record(Id, Enlisted)
    .refine((all) => Object.keys(all).length <= 500, 'a campaign has 500 teams at most')
    .refine((all) => Object.entries(all).every(([id, { team }]) => team.id === id), 'ids differ'),
  faces: Faces,
})
export interface Roster {
  teams: Record<string, Enlisted>
  faces: Faces
}

export const newRoster = (): Roster => ({ teams: {}, faces: {} })

export const readRoster = ({ teams, faces }: Roster, players: Player[]): Roster => ({
  teams: mapValues(teams, (one) =>
    players.some(({ id }) => id === one.playerId) ? one : { ...one, playerId: null },
  ),
  faces,
})

/** The scar that a miniature whose fate was "scarred" took from that game. */
export const scarFrom = (books: Books | undefined, gameId: string, number: number): Scar =>
  books?.scars?.[gameId]?.[number] ?? 'leg'

export interface ListedTeam {
  team: Team
  /** The team's name, numbered if another team has the same one. */
  label: string
  player: Player | null
  books: Books
}

/** The campaign's teams, in the order in which they were made. */
export function listTeams(campaign: { roster: Roster; players: Player[] }): ListedTeam[] {
  const teams = Object.values(campaign.roster.teams).sort((a, b) => a.number - b.number)
  const labels = distinctNames(teams.map(({ team }) => team.name))
  return teams.map(({ team, playerId, books = newBooks() }, index) => ({
    team,
    label: labels[index] ?? team.name,
    player: byId(campaign.players, playerId) ?? null,
    books,
  }))
}

/** Each team's label, by its id. */
export const labelsOf = (roster: Roster): Map<string, string> =>
  new Map(listTeams({ roster, players: [] }).map(({ team, label }) => [team.id, label]))
