import type { CampaignView, Player } from '../../../core/game'
import { refuse, type Refused } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { MAX } from '../scenarios/scenario'
import type { ProjectZ } from '../types'
import { listTeams, type ListedTeam } from './state'

/** Sorts the teams that played most lately first, and those still in a game last. */
function byReadiness(teams: ListedTeam[], { matches }: CampaignView<ProjectZ>): ListedTeam[] {
  const rank = ({ team }: ListedTeam) => {
    const own = matches.filter(({ state }) => state?.sides.some(({ teamId }) => teamId === team.id))
    return own.some(({ status }) => status === 'playing') ? -1 : (own.at(-1)?.number ?? 0)
  }
  return teams.toSorted((a, b) => rank(b) - rank(a))
}

/** The default teams for a game: one for each planned player, or `most` teams if none is planned. */
export function usualTeams(
  campaign: CampaignView<ProjectZ>,
  playerIds: string[],
  most: number,
): ListedTeam[] {
  const teams = listTeams(campaign)
  const ranked = byReadiness(teams, campaign)
  const onePerPlayer = ranked.filter(
    ({ player }, index) =>
      !player || ranked.findIndex((other) => other.player === player) === index,
  )
  const chosen = playerIds.length
    ? onePerPlayer
        .filter(({ player }) => player && playerIds.includes(player.id))
        .slice(0, MAX.sides)
    : [...new Set([...onePerPlayer, ...ranked])]
        .filter(({ player }) => player?.active ?? true)
        .slice(0, most)
  return teams.filter((team) => chosen.includes(team))
}

/** The planned players who own no team, unless others or borrowed teams have taken their seats. */
export function waitingForTeams(
  campaign: CampaignView<ProjectZ>,
  playerIds: string[],
  seated: Pick<ListedTeam, 'player'>[],
): Player[] {
  const isThePlannedGame = seated.every(({ player }) => !player || playerIds.includes(player.id))
  if (!isThePlannedGame || seated.length >= playerIds.length) return []
  const owners = listTeams(campaign).map(({ player }) => player?.id)
  return campaign.players.filter(({ id }) => playerIds.includes(id) && !owners.includes(id))
}

export function whyNotWithout(teamless: Player[]): Refused[] {
  if (!teamless.length) return []
  const names = listed(teamless.map(({ name }) => name))
  return [refuse('Teams', `${names} ${teamless.length > 1 ? 'have' : 'has'} no team yet.`)]
}
