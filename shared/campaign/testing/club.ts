import { placeByScore } from '../../core/result'
import { GAMES } from '../../games/list'
import { standings } from '../season/standings'
import { newTable, NOW } from './table'

export const PAIRED = GAMES.find((game) => game.seats.paired)

export const resultOf = (players, scores) => ({
  sides: placeByScore(scores).map((placing, side) => ({
    ...placing,
    playerId: players[side],
    label: '',
    score: scores[side],
    detail: '',
  })),
})

/** A campaign with players P0, P1 and so on, whose results are typed in. */
export function club(size, game = PAIRED, seed = 1) {
  const table = newTable(game, seed)
  const ids = Array.from({ length: size }, (_, index) => table.addPlayer(`P${index}`))
  const recording = (players, scores, more = {}) => ({
    type: 'record',
    matchId: table.newId(),
    title: 'Typed in',
    result: resultOf(players, scores),
    planId: null,
    ...more,
  })
  function record(players, scores, more = {}) {
    const command = recording(players, scores, more)
    table.run(command)
    return command.matchId
  }
  return {
    ...table,
    ids,
    recording,
    record,
    /** What a command would give, without committing it. */
    ask: (command) => table.journal.prepare(command, NOW),
    rows: () =>
      standings(table.journal.state).map(({ place, name, points }) => [place, name, points]),
  }
}
