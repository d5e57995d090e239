import { expect, test } from 'vitest'
import { adrenaline } from '../game'
import { publicView } from '../match/views'
import { arena } from '../testing/arena'

const FACE = 'a'.repeat(64)
const FIGURE = 'b'.repeat(64)

function league() {
  const table = arena({ players: 3, dlc: false })
  const [{ playerId: id }] = table.seats
  const state = () => table.campaign().matches[0].state
  return {
    ...table,
    setFace: (photo) => table.run({ type: 'set-player-photo', id, photo }),
    setFigure: (photo) =>
      table.editRoster({ type: 'set-figure-photo', character: 'violet', photo }),
    shown: () => publicView(state(), table.rulings()).fighters.map(({ photo }) => photo),
    onPhone: () => adrenaline.phone.viewFor(state(), table.rulings(), id).side.table.fighters[0],
  }
}

test('a board shows its player’s photo, or else its figure’s, from when it is given', () => {
  const table = league()
  table.setFigure(FIGURE)
  expect(table.shown()).toEqual([FIGURE, undefined, undefined])
  table.setFace(FACE)
  table.hit(1, 2)
  expect(table.onPhone().photo).toBe(FACE)
  table.setFace(null)
  expect(table.shown()[0]).toBe(FIGURE)
  table.setFigure(null)
  expect(table.onPhone()).toStrictEqual({ player: 'violet', character: 'violet' })
})

test('a figure’s photo stays with the character when a seat is corrected', () => {
  const table = league()
  table.setFigure(FIGURE)
  table.hit(1, 2)
  table.play({
    type: 'correct-fighter',
    seat: 0,
    character: 'echo',
    ability: null,
    ownWeapon: null,
  })
  expect(table.shown()[0]).toBeUndefined()
})

test('a figure’s photo outlasts a change of seating, and the season', () => {
  const table = league()
  table.setFigure(FIGURE)
  table.editRoster({ type: 'seat', seating: [], sittingOut: [] })
  const { figures } = adrenaline.nextSeason(table.campaign().roster)
  expect(figures).toEqual({ violet: { photo: FIGURE } })
})
