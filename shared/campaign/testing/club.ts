import { placeByScore } from '../../core/result'
import { GAMES } from '../../games/list'
import { playersOf } from '../campaign'
import { tonightOf } from '../season/desk'
import { pairUp } from '../season/pairings'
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
  /** Pairs those who came, as the Overview does, and gives the round's fixtures and its bye. */
  function pair(came = undefined, isByTable = false, date = undefined) {
    const { state } = table.journal
    const active = playersOf(state).flatMap(({ id, active }) => (active ? id : []))
    const { tables, byeId } = pairUp(state, came ?? active, isByTable)
    const { number } = tonightOf(state, NOW.slice(0, 10))
    const planned = tables.map((playerIds) => {
      const round = { number, byeId, ...(date && { date }) }
      return { id: table.newId(), title: '', scenarioId: null, playerIds, round }
    })
    table.run({ type: 'plan', planned })
    return { number, tables, byeId, planned }
  }
  return {
    ...table,
    pair,
    ids,
    recording,
    record,
    /** What a command would give, without committing it. */
    ask: (command) => table.journal.prepare(command, NOW),
    rows: () =>
      standings(table.journal.state).map(({ place, name, points }) => [place, name, points]),
  }
}
