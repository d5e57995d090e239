import type { GameInfo } from '../core/game'
import { total } from '../core/total'
import { GAMES } from '../games/list'
import { CellError, isNone, lettersOf, tidy } from '../sheets/cells'
import type { Row } from '../sheets/grid'
import { causeAt, checkWidth, countOf, placeOf, rowsWarning } from '../sheets/table'
import { markOf, readName, readRound } from './cells'
import { readDay, type DayOrder } from './days'
import { entriesIn, readCell, readText, readTick, type Entry } from './entries'
import { GAME_COLUMNS, headingsOf, type Column } from './headings'
import { cellOf, isGrid, type ResultTable } from './table'

/** A row that has been read, with what it takes from the row above. */
export interface Line {
  row: Row
  /** "Row 4", for a message. */
  where: string
  /** What the sheet calls the game, and its table. */
  key: string
  table: string
  day: string | null
  round: number | null
  title: string
  winner: string
  isOverruled: boolean
  entries: Entry[]
}

export interface Reading {
  game: GameInfo
  order: DayOrder
  arePlaces: boolean
}

const SUMMARY = /^((sub|grand|season)?totals?|sum|averages?|avg|mean|wins|(games)?played|points)$/

const repeatsHeadings = ({ columns }: ResultTable, { cells }: Row) =>
  columns.every(({ heading }, at) => tidy(cells[at]) === heading)

/** A line of totals or averages. In a grid it may have no label, and be known only by its sums. */
function isSummary(table: ResultTable, row: Row, above: Line[], game: GameInfo): boolean {
  if (markOf(cellOf(table, row, 'result'), game)) return false
  const labels = [...GAME_COLUMNS, 'player' as const].map((column) => cellOf(table, row, column))
  if ([...labels, row.cells[0] ?? ''].some((cell) => SUMMARY.test(lettersOf(cell)))) return true
  if (!isGrid(table) || above.length < 2 || row !== table.rows.at(-1)) return false
  const sumOf = (at: number) => total(above, (line) => Number(line.row.cells[at]) || 0)
  const isSum = ({ role }: { role: string }, at: number) =>
    role !== 'named' || Number(row.cells[at]) === sumOf(at)
  return !labels.some(Boolean) && table.columns.every(isSum)
}

/** A club's sheet may say under Game which of the three games was played. */
function readKey(cell: string, { id, name }: GameInfo): string {
  const named = GAMES.find((game) => lettersOf(game.name) === lettersOf(cell))
  if (!named || named.id === id) return named ? '' : readText(cell)
  throw new CellError(`this result is from ${named.name}, and the campaign is ${name}`)
}

function lineOf(table: ResultTable, row: Row, entries: Entry[], reading: Reading): Line {
  const read = <T>(column: Column, reader: (cell: string) => T) =>
    readCell(table, row, column, reader)
  return {
    row,
    where: placeOf(table, row.number),
    key: read('game', (cell) => readKey(cell, reading.game)) ?? '',
    table: cellOf(table, row, 'table'),
    day: read('date', (cell) => readDay(cell, reading.order)),
    round: read('round', (cell) => (isNone(cell) ? null : readRound(cell))),
    title: read('title', readText) ?? '',
    winner: read('winner', (cell) => (isNone(cell) ? '' : readName(cell))) ?? '',
    isOverruled: read('overruled', readTick) ?? false,
    entries,
  }
}

const isPlayed = ({ mark }: Entry) => !mark || ['win', 'draw', 'loss', 'unranked'].includes(mark)

/**
 * People write a game's number, an evening's date or a round once, and leave it blank below. Gives
 * the columns that a new game has taken from the one above.
 */
function fillDown(table: ResultTable, line: Line, above: Line | undefined): Column[] {
  const isSameDay = !line.day || line.day === above?.day
  const isSameRound = !line.round || line.round === above?.round
  if (above && !isGrid(table) && !line.key && isSameDay && isSameRound) {
    line.key = above.key
    line.table ||= above.table
  }
  const taken: Column[] = []
  if (!line.day && countOf(table, 'date')) {
    if (!above?.day) throw new CellError('the date is missing')
    line.day = above.day
    taken.push('date')
  }
  if (!line.round && above?.round && !cellOf(table, line.row, 'round')) {
    line.round = above.round
    taken.push('round')
  }
  return isGrid(table) || line.key !== above?.key ? taken : []
}

/** Where a sheet gives a game's number on each of its rows, a blank is a slip and no ditto. */
function hasKeyOnEachRow(table: ResultTable): boolean {
  const keys = table.rows.map((row) => cellOf(table, row, 'game'))
  return !isGrid(table) && keys.some((key, at) => key && key === keys[at - 1])
}

/** A sheet's rows, or the first thing that is wrong with one. */
export function linesOf(table: ResultTable, reading: Reading) {
  const lines: Line[] = []
  const skipped: Row[] = []
  const filled: { row: Row; column: Column }[] = []
  const needsKey = hasKeyOnEachRow(table)
  let lastPlayed: Line | undefined
  for (const row of table.rows.filter((one) => !repeatsHeadings(table, one))) {
    try {
      const entries = isSummary(table, row, lines, reading.game)
        ? []
        : entriesIn(table, row, reading.game, reading.arePlaces)
      if (!entries.length) {
        skipped.push(row)
        continue
      }
      checkWidth(table, row)
      const line = lineOf(table, row, entries, reading)
      if (entries.some(isPlayed)) {
        if (needsKey && !cellOf(table, row, 'game')) {
          throw new CellError(`the ${reading.game.words.match}’s number is missing`)
        }
        filled.push(...fillDown(table, line, lastPlayed).map((column) => ({ row, column })))
        lastPlayed = line
      } else line.round ??= lastPlayed?.round ?? null
      lines.push(line)
    } catch (error) {
      if (error instanceof CellError) return causeAt(table, row, error)
      throw error
    }
  }
  const fillWarnings = (['date', 'round'] as const).flatMap((column) =>
    rowsWarning(
      table,
      filled.flatMap((one) => (one.column === column ? one.row : [])),
      `is given the ${headingsOf(reading.game)[column].toLowerCase()} of the row above`,
    ),
  )
  const warnings = [...rowsWarning(table, skipped, 'is no result, and is skipped'), ...fillWarnings]
  return { lines, warnings }
}
