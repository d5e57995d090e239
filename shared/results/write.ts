import { adjustmentsOf, finishedMatches, type Campaign } from '../campaign/campaign'
import { hasResult, roundsOf, roundWordOf } from '../campaign/season/rounds'
import type { Side } from '../core/result'
import { gameOf } from '../games/list'
import { writeCsv } from '../sheets/write-csv'
import { MARKS, oneLine } from './cells'
import { columnsOf, headingsOf, type Column } from './headings'
import { sheetPlayers } from './names'
import { sidesFrom } from './sides'

type Cells = Partial<Record<Column, string | number>>

/** These are written only if some row needs them. */
const OPTIONAL: Column[] = ['table', 'winner', 'guest', 'overruled', 'adjustment', 'reason']

/** Whether the checks on reading would stop at this result, as when the table overruled a rule. */
function isOverruled(campaign: Campaign, sides: Side[]): boolean {
  const entries = sides.map((side) => ({
    ...side,
    name: '',
    isGuest: !side.playerId,
    mark: side.isUnranked ? ('unranked' as const) : side.verdict,
  }))
  const read = sidesFrom(campaign, entries, false)
  if ('ok' in read) return true
  return (
    !gameOf(campaign).isCooperative &&
    sides.some((side, at) => !side.isUnranked && side.place !== read[at]?.place)
  )
}

/** Every result that counts, with a row for each player in each game, and all else that the table is made of. */
export function writeResults(campaign: Campaign, eveningOf: (time: string) => string): string {
  const game = gameOf(campaign)
  const players = sheetPlayers(campaign)
  const names = new Map(players.map(({ id, name }) => [id, name]))
  const rounds = roundsOf(campaign)
  const isByNight = roundWordOf(game) === 'night'
  const numbers = new Map(rounds.map(({ id, number }, at) => [id, isByNight ? at + 1 : number]))
  const rows: Cells[] = []
  let count = 0
  for (const { id, title, startedAt, result } of finishedMatches(campaign)) {
    const sides = result?.sides ?? []
    const shared = {
      game: ++count,
      date: eveningOf(startedAt),
      round: numbers.get(campaign.matches[id]?.roundId ?? '') ?? '-',
      title,
      overruled: isOverruled(campaign, sides) ? 'yes' : '',
    }
    for (const { playerId, guest = '', label, score, place, verdict, isUnranked } of sides) {
      const player = names.get(playerId ?? '')
      rows.push({
        ...shared,
        player: player ?? oneLine(guest),
        guest: player ? '' : 'yes',
        side: label,
        score,
        place,
        result: isUnranked ? MARKS.unranked : game.words.verdicts[verdict],
      })
    }
  }
  for (const { number: round, fixtures, byeId } of rounds.filter(hasResult)) {
    for (const { playerIds, settlement } of fixtures) {
      if (settlement?.type !== 'walkover') continue
      count++
      for (const id of playerIds) {
        const result = id === settlement.winnerId ? MARKS.walkover : MARKS.forfeit
        rows.push({ game: count, round, player: names.get(id), result })
      }
    }
    if (byeId) rows.push({ round, player: names.get(byeId), result: MARKS.bye })
  }
  for (const { playerId, points, reason } of adjustmentsOf(campaign)) {
    const result = points > 0 ? MARKS.bonus : MARKS.penalty
    rows.push({ player: names.get(playerId), result, adjustment: points, reason })
  }
  const named = new Set(rows.flatMap(({ player, guest }) => (guest ? [] : player)))
  for (const { name, active } of players) {
    if (active && named.has(name)) continue
    rows.push({ player: name, result: active ? MARKS.joined : MARKS['dropped-out'] })
  }
  const columns = columnsOf(game).filter(
    (column) => !OPTIONAL.includes(column) || rows.some((row) => row[column]),
  )
  const headings = headingsOf(game)
  return writeCsv([
    columns.map((column) => headings[column]),
    ...rows.map((row) => columns.map((column) => row[column] ?? '')),
  ])
}
