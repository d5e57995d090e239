import type { CampaignView, Match } from '../../../core/game'
import { compareKeys } from '../../../core/history-key'
import { laidOut } from '../facts/typed-in'
import { profilesOf, slayerName } from '../match/lookups'
import type { ProjectZ } from '../types'
import { aftermath, characterId, partsOf } from './aftermath'
import { conditionOf } from './fielding'
import { inFull } from './lineups'
import { labelsOf } from './state'
import { findMiniature, knownIn, type Miniature } from './team'

export interface Career {
  teamId: string
  team: string
  number: number
  name: string
  games: number
  wins: number
  kills: number
  zombies: number
  loot: number
  /** Whether any of its games was tracked or counted up in full. If not, a tally of 0 is unknown. */
  isCounted: boolean
  /** Each time that it was Slain. */
  falls: { order: number; game: string; by: string }[]
  /** The miniature as it is now, unless it has left the roster. */
  now?: Miniature
  isDead: boolean
}

/** The table at the end of a game, or null if nothing is known of a typed-in one. */
export function tableOf(
  { state, facts, result, scenarioId }: Match<ProjectZ>,
  campaign: CampaignView<ProjectZ>,
) {
  if (state || !facts || !result) return state
  return laidOut({ state, facts, sides: result.sides, scenarioId, campaign })
}

/** Who played in a game and what they did. Older games have no aftermath, so it is worked out. */
export function appearancesIn(match: Match<ProjectZ>, campaign: CampaignView<ProjectZ>) {
  const stored = match.aftermath ?? (match.state && aftermath(match.state, null))
  if (!stored) return []
  const after = inFull(stored, match.id, campaign.roster)
  const table = tableOf(match, campaign)
  const profiles = table ? profilesOf(table) : []
  return Object.keys(after.teams).flatMap((teamId) =>
    partsOf(after, teamId).map((part) => {
      const profile = profiles.find(
        ({ side, fighter }) => side.teamId === teamId && fighter.number === part.number,
      )
      const side = profile
        ? match.result?.sides[profile.fighter.side]
        : match.result?.sides.find(({ entrantId }) => entrantId === teamId)
      const by = table && profile ? slayerName(table, profile.fighter) : ''
      return { teamId, part, profile, by, hasWon: side?.verdict === 'win' }
    }),
  )
}

/** A miniature is known by its team and number, under its current name or else its last. */
export function careersOf(campaign: CampaignView<ProjectZ>): Career[] {
  const { matches, roster, rulings } = campaign
  const finished = matches
    .filter(({ status }) => status === 'finished')
    .sort((a, b) => compareKeys(a.historyKey ?? [], b.historyKey ?? []))
  const labels = labelsOf(roster)
  const careers = new Map<string, Career>()
  for (const [order, match] of finished.entries()) {
    for (const { teamId, part, profile, by, hasWon } of appearancesIn(match, campaign)) {
      const team = roster.teams[teamId]?.team
      const found = team && findMiniature(team, part.number)
      const name = team && found ? knownIn(team, found) : profile?.known
      if (!name) continue
      const number = found?.miniature.number ?? part.number
      const id = characterId(teamId, number)
      const career = careers.get(id) ?? {
        teamId,
        team: labels.get(teamId) ?? profile?.side.name ?? '',
        number,
        name,
        games: 0,
        wins: 0,
        kills: 0,
        zombies: 0,
        loot: 0,
        isCounted: false,
        falls: [],
        now: found?.miniature,
        isDead: !!team && !!found && conditionOf(team, found.miniature, rulings) === 'dead',
      }
      careers.set(id, career)
      career.games += 1
      career.isCounted ||= !!match.state || !!match.facts?.table?.isWhole
      career.wins += Number(hasWon)
      career.kills += part.kills ?? 0
      career.zombies += part.zombies ?? 0
      if (part.end !== 'slain') career.loot += part.loot ?? 0
      else career.falls.push({ order, game: match.title, by })
    }
  }
  return [...careers.values()]
}
