import { newTable } from '../../../campaign/testing/table'
import { adrenaline } from '../game'
import { pointsOf } from '../match/rules/scoring'
import { setupOf } from '../match/start'

const CAST = ['violet', 'sprog', 'banshee', 'dozer', 'destructor', 'echo'] as const

/** A match under way: Violet has seat 0, then Sprog, Banshee and Dozer. */
export function arena({ players = 4, rulings = {}, seed = 1, ...options } = {}) {
  const table = newTable(adrenaline, seed)
  const setup = { dlc: true, skulls: 5, ending: 'frenzy', tracking: 'hits', ...options }
  const cards = CAST.slice(0, players).map((character) => ({ character, slot: 0 }))
  const playerIds = cards.map(({ character }) => table.addPlayer(character))
  const { seats } = setupOf(setup, playerIds, cards)
  table.start({ ...setup, seats }, rulings)
  const active = () => table.state().table.turn % players
  const board = (seat) => table.state().table.boards[seat]
  return {
    ...table,
    seats,
    board,
    active,
    hit: (target, damage, marks = 0, attacker = active()) =>
      table.play({ type: 'attack', attacker, targets: [target].flat(), damage, marks }),
    rush: (purpose = 'weapon') => table.play({ type: 'rush', purpose }),
    end: () => table.play({ type: 'end-turn', turn: table.state().table.turn }),
    correct: (seat, change) =>
      table.play({ type: 'retype', seat, board: { ...board(seat), ...change } }),
    leaveSkulls: (left) =>
      table.play({
        type: 'retype-track',
        track: Array(setup.skulls - left).fill({ seat: 0, tokens: 1 }),
      }),
    points: () => pointsOf(table.state(), table.rulings(), false).map(({ total }) => total),
  }
}
