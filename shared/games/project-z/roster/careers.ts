import type { CampaignView, Match } from '../../../core/game'
import { profilesOf, slayerName } from '../match/lookups'
import type { ProjectZ } from '../types'
import { aftermath, characterId, partsOf } from './aftermath'
import { conditionOf } from './fielding'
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
  /** Each time that it was Slain. */
  falls: { order: number; game: string; by: string }[]
  /** The miniature as it is now, unless it has left the roster. */
  now?: Miniature
  isDead: boolean
}

/** Who played in a game and what they did. Older games have no aftermath, so it is worked out. */
function appearancesIn(match: Match<ProjectZ>) {
  const after = match.aftermath ?? (match.state && aftermath(match.state, null))
  const profiles = match.state ? profilesOf(match.state) : []
  return Object.keys(after?.teams ?? {}).flatMap((teamId) =>
    partsOf(after!, teamId).map((part) => {
      const profile = profiles.find(
        ({ side, fighter }) => side.teamId === teamId && fighter.number === part.number,
      )
      const side = profile
        ? match.result?.sides[profile.fighter.side]
        : match.result?.sides.find(({ entrantId }) => entrantId === teamId)
      return { teamId, part, profile, hasWon: side?.verdict === 'win' }
    }),
  )
}

/** A miniature is known by its team and number, under its current name or else its last. */
export function careersOf({ matches, roster, rulings }: CampaignView<ProjectZ>): Career[] {
  const careers = new Map<string, Career>()
  for (const match of matches.filter(({ status }) => status === 'finished')) {
    for (const { teamId, part, profile, hasWon } of appearancesIn(match)) {
      const team = roster.teams[teamId]?.team
      const found = team && findMiniature(team, part.number)
      const name = team && found ? knownIn(team, found) : profile?.known
      if (!name) continue
      const number = found?.miniature.number ?? part.number
      const id = characterId(teamId, number)
      const career = careers.get(id) ?? {
        teamId,
        team: team?.name ?? profile?.side.name ?? '',
        number,
        name,
        games: 0,
        wins: 0,
        kills: 0,
        zombies: 0,
        loot: 0,
        falls: [],
        now: found?.miniature,
        isDead: !!team && !!found && conditionOf(team, found.miniature, rulings) === 'dead',
      }
      careers.set(id, career)
      career.games += 1
      career.wins += Number(hasWon)
      career.kills += part.kills ?? 0
      career.zombies += part.zombies ?? 0
      if (part.end !== 'slain') career.loot += part.loot ?? 0
      else {
        const by = match.state && profile ? slayerName(match.state, profile.fighter) : ''
        career.falls.push({ order: match.number, game: match.title, by })
      }
    }
  }
  return [...careers.values()]
}
