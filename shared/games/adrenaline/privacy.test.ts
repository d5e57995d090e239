import { expect, test } from 'vitest'
import { matchOf } from '../../campaign/campaign'
import { seatView } from '../../campaign/phone/seat-view'
import { publicMatch } from '../../campaign/reports/seen'
import { tableView } from '../../campaign/reports/table-view'
import { arena } from './testing/arena'

function shown({ journal, matchId, seats }) {
  const match = matchOf(journal.state, matchId())
  return {
    display: tableView(journal.state, match),
    paper: publicMatch(journal.state, match),
    // It is this player's turn, so their phone has a copy of the match to aim in.
    rival: seatView(journal, seats[match.state.table.turn].playerId),
  }
}
const ownSide = ({ journal, seats }) => seatView(journal, seats[3].playerId).side

test('points by hand are their player’s alone until final scoring', () => {
  const table = arena()
  const lines = [
    table.correct(3, { adjustment: 777 }),
    table.end(),
    table.correct(3, { deaths: 1 }),
  ]
  expect(JSON.stringify([lines.map(({ text }) => text), shown(table)])).not.toContain('777')
  expect(ownSide(table).points.total).toBe(777)
  table.run({ type: 'stop', matchId: table.matchId() })
  expect(shown(table).display.view.places).toContainEqual({ seat: 3, place: 1, points: 777 })
})

test('the colour of a powerup in hand is its player’s alone', () => {
  const [red, blue] = ['red', 'blue'].map((colour) => {
    const table = arena({ tracksGear: true })
    const { text } = table.play({ type: 'powerup', seat: 3, colour, by: 1 })
    expect(ownSide(table).stock.powerups).toEqual([colour])
    return { text, ...shown(table) }
  })
  expect(red.rival.side.turn.arena.gear).toHaveLength(4)
  expect(red).toEqual(blue)
})
