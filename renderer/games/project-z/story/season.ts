import { hasAPlace } from '@shared/campaign/reports/standings-table'
import type { Season } from '@shared/campaign/reports/story'
import { listed, plural } from '@shared/core/words'
import { scarMarks } from '@shared/games/project-z/hold-out/scars'
import { careersOf, type Career } from '@shared/games/project-z/roster/careers'
import { conditionOf } from '@shared/games/project-z/roster/fielding'
import { gameLogOf } from '@shared/games/project-z/roster/game-log'
import { likenessAt } from '@shared/games/project-z/roster/likeness'
import { listTeams } from '@shared/games/project-z/roster/state'
import { placesOf } from '@shared/games/project-z/roster/team'
import type { ProjectZ } from '@shared/games/project-z/types'

/** "7 games", "4 rivals Slain": only what a miniature has done. */
function deedsOf(career: Career | undefined): string[] {
  if (!career) return ['Yet to play']
  const { games, kills, zombies, loot, now } = career
  return [
    plural(games, 'game'),
    kills && `${plural(kills, 'rival')} Slain`,
    zombies && `${plural(zombies, 'zombie')} Slain`,
    loot && `Loot worth ${loot}`,
    ...scarMarks(now ?? {}),
  ].filter((deed) => typeof deed === 'string')
}

const renownOf = (career: Career | undefined): number =>
  career ? 3 * career.kills + career.loot + career.zombies + career.games : 0

/** Each team that has played, in the table's order, with its living and its dead. */
export function teamStories({ campaign, table }: Season<ProjectZ>) {
  const careers = careersOf(campaign)
  const stories = listTeams(campaign).map(({ team, label, player }) => {
    const own = careers.filter(({ teamId }) => teamId === team.id)
    const living = team.units
      .flatMap(placesOf)
      .filter((one) => conditionOf(team, one, campaign.rulings) !== 'dead')
      .flatMap(({ number }) => {
        const likeness = likenessAt(campaign.roster, team.id, number)
        const career = own.find((one) => one.number === number)
        return likeness ? { ...likeness, deeds: deedsOf(career), renown: renownOf(career) } : []
      })
    const fallen = own.flatMap(({ isDead, number, falls }) => {
      const likeness = isDead && likenessAt(campaign.roster, team.id, number)
      const { order = Infinity, game = '' } = falls.at(-1) ?? {}
      return likeness ? { ...likeness, order, game } : []
    })
    const row = table.findIndex(({ playerId }) => playerId === player?.id)
    return {
      id: team.id,
      name: label,
      player: player?.name ?? '',
      order: row < 0 ? table.length : row,
      games: gameLogOf(campaign, team.id),
      living,
      fallen: fallen.sort((a, b) => a.order - b.order),
    }
  })
  return stories.filter(({ games }) => games.length).sort((a, b) => a.order - b.order)
}

export type TeamStory = ReturnType<typeof teamStories>[number]

/** Who heads the table, as the closing screen and the poster show them. */
export function summitOf(season: Season<ProjectZ>) {
  const { table, top, isEnded } = season
  const stories = teamStories(season)
  const placed = table.filter(hasAPlace)
  const leaders = placed.filter(({ place }) => place === 1)
  const teams = stories.filter(({ id }) => leaders.some(({ entrantId }) => entrantId === id))
  const living = teams.flatMap((team) => team.living)
  const hasTeams = leaders.length > 0 && leaders.every(({ label }) => label)
  return {
    title: isEnded || !leaders.length ? top.title : 'In the lead',
    name: listed(leaders.map(({ name, label }) => (hasTeams ? label : name))),
    why: hasTeams ? `Led by ${listed(top.names)} · ${top.why}` : top.why,
    living,
    /** A champion with no team, as when only scores were typed in, is shown in person. */
    faces: living.length
      ? living
      : leaders.map(({ playerId, name, photo }) => ({ id: playerId, name, photo })),
    placed,
    fallen: stories.flatMap(({ fallen }) => fallen).sort((a, b) => a.order - b.order),
  }
}
