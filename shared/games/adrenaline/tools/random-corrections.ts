import { pick, rollDie, type Random } from '../../../core/dice'
import { KILLSHOT_SPACE, MAX_MARKS, type Board } from '../data/board'
import type { Command } from '../match/commands'
import { boardOf, gearOf, opponentsOf, seatsOf } from '../match/lookups'
import type { Arena } from '../match/state'

/** Something that the table might put right, a forgotten attack included. The rules may refuse it. */
export function randomCorrection(state: Arena, random: Random): Command {
  const seat = pick(seatsOf(state), random)
  const rival = pick(opponentsOf(state, seat), random)
  const board = boardOf(state, seat)
  const retype = (change: Partial<Board>): Command => ({
    type: 'retype',
    seat,
    board: { ...board, ...change },
  })
  const { track } = state.table
  const late: Command = {
    type: 'late-attack',
    targets: [seat],
    damage: rollDie(3, random),
    marks: 0,
  }
  const lastKill = state.killed.slice(-1).map(({ damage, overkill }): Command => ({
    type: 'correct-kill',
    kill: state.killed.length - 1,
    damage: damage.with(0, seat),
    overkill,
  }))
  const unloaded = gearOf(state, seat).weapons.map(({ id }): Command => ({
    type: 'retype-weapon',
    seat,
    weapon: id,
    to: 'unloaded',
  }))
  return pick<Command>(
    [
      late,
      late,
      late,
      retype({ marks: board.marks.with(rival, rollDie(MAX_MARKS + 1, random) - 1) }),
      retype({ damage: [...board.damage, rival] }),
      retype({ damage: board.damage.slice(0, -1) }),
      retype({ killshotAt: Math.min(KILLSHOT_SPACE, board.killshotAt + 1) }),
      retype({ adjustment: board.adjustment + 1 }),
      { type: 'retype-track', track: track.map((one, place) => (place ? one : { ...one, seat })) },
      { type: 'set-turn', seat },
      ...lastKill,
      ...unloaded.slice(0, 1),
    ],
    random,
  )
}
