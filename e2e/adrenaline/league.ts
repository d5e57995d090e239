import { newTable } from '../../shared/campaign/testing/table'
import { adrenaline } from '../../shared/games/adrenaline/game'
import { rosterSeating } from '../../shared/games/adrenaline/roster/edit'
import { playOn, startNext } from '../../shared/games/adrenaline/tools/random-play'
import { PLAYERS } from './arena'

export const LONG_NAME =
  'Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of the Tuesday Night Irregulars, the Younger'
const CLUB = [LONG_NAME, ...PLAYERS.slice(0, 5), 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lou']
const OPTIONS = { dlc: true, skulls: 5, ending: 'frenzy', tracking: 'hits', tracksGear: true }

/** A club of twelve. The first six have played some matches, and `boards` of them are in another. */
export function clubOfTwelve({ boards = 6, played = 5, ...options } = {}) {
  const table = newTable(adrenaline)
  const ids = CLUB.map((name) => table.addPlayer(name))
  const seat = (count: number) =>
    table.editRoster({
      type: 'seat',
      ...rosterSeating(table.campaign().players, ids.slice(0, count)),
    })
  seat(6)
  for (let match = 0; match < played; match++) {
    startNext(table, { ...OPTIONS, tracksGear: false })
    playOn(table)
    table.finish()
  }
  if (boards) {
    seat(boards)
    startNext(table, { ...OPTIONS, ...options })
    playOn(table, (state) => state.table.turn >= 12)
  }
  return table
}
