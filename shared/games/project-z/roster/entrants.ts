import type { CampaignView } from '../../../core/game'
import type { Entrant } from '../../../core/ledger'
import { mapValues } from '../../../core/map-values'
import { veteransOf } from '../hold-out/veterans'
import type { ProjectZ } from '../types'
import { characterId } from './aftermath'
import { conditionOf, isWipedOut } from './fielding'
import { listTeams, type Roster } from './state'
import { teamStatus } from './status'
import { copyTeam, knownIn, miniaturesOf, newcomer, placesOf, type Team } from './team'

export const entrants = (campaign: CampaignView<ProjectZ>): Entrant[] =>
  listTeams(campaign).map((listed) => {
    const { team, label, player } = listed
    const { rulings } = campaign
    // Miniatures that a recruit replaced are listed too, since a past result may name them.
    const characters = miniaturesOf(team).map((one) => ({
      id: characterId(team.id, one.miniature.number),
      name: knownIn(team, one),
      ...(one.miniature.photo && { photo: one.miniature.photo }),
      isLost: conditionOf(team, one.miniature, rulings) === 'dead',
    }))
    return {
      id: team.id,
      name: label,
      playerId: player?.id ?? null,
      status: teamStatus(listed, rulings),
      isOut: isWipedOut(team, rulings) && characters.every(({ isLost }) => isLost),
      isUnranked: team.faction === 'zombie-team',
      characters,
    }
  })

function madeWhole(team: Team, veterans: number[]): Team {
  const whole = { ...team }
  whole.units = team.units.map((unit) => ({
    ...unit,
    miniatures: placesOf(unit).map((one) =>
      one.condition === 'dead' ? newcomer(whole, one) : one,
    ),
  }))
  return copyTeam(whole, team.id, team.name, veterans)
}

/** In a new season newcomers replace the dead, and only veterans keep what they have earned. */
export const nextSeason = ({ teams, faces }: Roster): Roster => ({
  teams: mapValues(teams, (one) => ({
    number: one.number,
    playerId: one.playerId,
    team: madeWhole(one.team, veteransOf(one)),
  })),
  faces,
})
