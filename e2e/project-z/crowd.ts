import { newTable } from '../../shared/campaign/testing/table'
import { sampleTeam } from '../../shared/games/project-z/data/sample-teams'
import { projectZ } from '../../shared/games/project-z/game'
import { SCENARIOS } from '../../shared/games/project-z/scenarios/built-in'
import { addCard, miniaturesOf } from '../../shared/games/project-z/roster/team'
import { storePhoto } from '../support/photos'

export const LONG_NAME = 'The Most Worshipful Company of Wandering Window Washers, West'
const FACTIONS = ['survivors', 'motorcycle-gang', 'fitness-club'] as const

/** A sample team, cut down or made up to this many miniatures. */
function teamOf(faction, id: string, size: number) {
  const team = sampleTeam(faction, id)
  const spare = team.units.splice(3)
  const lacking = () => size - miniaturesOf(team).length
  if (spare[0]?.miniatures.length <= lacking()) team.units.push(spare[0])
  while (lacking() > 0) {
    const card = { ...team.units[2].card, miniatures: Math.min(5, lacking()) }
    addCard(team, `more-${team.units.length}`, card)
  }
  if (lacking() < 0) team.units[2].miniatures.splice(lacking())
  return team
}

/** A campaign with a team of each size. The first team and its leader have very long names. */
export function clubOf(sizes: number[]) {
  const club = newTable(projectZ)
  const teams = sizes.map((size, index) => {
    const team = teamOf(FACTIONS[index % FACTIONS.length], club.newId(), size)
    team.name = index ? `Gang of ${size}` : LONG_NAME
    team.units[0].miniatures[0].nickname = index ? 'Deacon' : 'Wilhelmina Featherstonehaugh-Okafor'
    club.editRoster({ type: 'add-team', team, playerId: club.addPlayer(`Player ${index + 1}`) })
    return team
  })
  return {
    ...club,
    teams,
    begin(scenario = SCENARIOS.find(({ teams }) => teams[1] >= sizes.length).id) {
      const seats = teams.map(({ id }, zone) => ({ teamId: id, zone, survival: null }))
      club.start({ scenario, layout: null, seats })
    },
    /** Gives a photo to all but each team's #3. */
    async photograph(page) {
      const photos = []
      for (const hue of [0, 50, 130, 210, 290]) {
        photos.push(await storePhoto(club.journal, page, hue))
      }
      for (const team of teams) {
        for (const { number } of miniaturesOf(team).map(({ miniature }) => miniature)) {
          const edit = { type: 'set-photo', number, photo: photos[number % photos.length] }
          if (number !== 3) club.editRoster({ type: 'edit-team', teamId: team.id, edit })
        }
      }
    },
  }
}
