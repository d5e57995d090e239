import { LIMITS } from '../core/fields'
import type { GameInfo } from '../core/game'
import { CellError, inColumn, isNone, quoted, readNumber, readWords, tidy } from '../sheets/cells'
import type { Row } from '../sheets/grid'
import {
  isAbsent,
  NOTHING,
  readGridCell,
  readName,
  readPlace,
  readResult,
  readScore,
  type Showing,
} from './cells'
import { type Column } from './headings'
import { cellOf, isGrid, type ResultTable } from './table'

/** One player's part of a row. */
export interface Entry extends Showing {
  /** Empty for a guest who has none. */
  name: string
  isGuest: boolean
  /** Their team, character or Survivor. */
  label: string
  /** For a bonus or penalty. */
  adjustment?: { points: number; reason: string }
}

/** Reads a row's cell in a column. Null if it is empty, or the sheet has no such column. */
export function readCell<T>(
  table: ResultTable,
  row: Row,
  column: Column,
  read: (cell: string) => T,
) {
  const cell = cellOf(table, row, column)
  const label = table.columns.find(({ role }) => role === column)?.label ?? ''
  return cell ? inColumn(label, () => read(cell)) : null
}

export function readTick(cell: string): boolean {
  if (/^(y|yes|true|x|1|✓|✔)$/i.test(cell)) return true
  if (isNone(cell) || /^(n|no|false|0)$/i.test(cell)) return false
  throw new CellError(`${quoted(cell)} is neither yes nor no`)
}

export const readText = (cell: string): string => readWords(cell, LIMITS.notes)

const unlessNone =
  <T>(read: (cell: string) => T) =>
  (cell: string) =>
    isNone(cell) ? null : read(cell)

function entryInRow(table: ResultTable, row: Row, game: GameInfo): Entry[] {
  const read = <T>(column: Column, reader: (cell: string) => T) =>
    readCell(table, row, column, reader)
  const result = read(
    'result',
    unlessNone((cell) => readResult(cell, game)),
  )
  const entry: Entry = {
    name: read('player', readName) ?? '',
    isGuest: read('guest', readTick) ?? false,
    label: read('side', readText) ?? '',
    score: read('score', unlessNone(readScore)),
    place: read('place', unlessNone(readPlace)) ?? result?.place ?? null,
    mark: result?.mark ?? null,
  }
  const points = read(
    'adjustment',
    unlessNone((cell) => readNumber(cell, -999, 999)),
  )
  const isEmpty = entry.score === null && entry.place === null && !entry.mark
  if (!entry.name && isEmpty) return []
  if (!entry.name && !entry.isGuest) throw new CellError('the player’s name is missing')
  if (isEmpty)
    throw new CellError(`${quoted(entry.name)} has no result; give one, or remove the row`)
  const isAdjustment = entry.mark === 'bonus' || entry.mark === 'penalty'
  if (isAdjustment !== !!points) {
    throw new CellError(
      'a bonus or penalty needs a row of its own, with Bonus or Penalty under Result and its points under Adjustment',
    )
  }
  if (!points) return [entry]
  const reason = read('reason', (cell) => readWords(cell, LIMITS.name)) ?? 'No reason given'
  const signed = entry.mark === 'penalty' ? -Math.abs(points) : points
  return [{ ...entry, adjustment: { points: signed, reason } }]
}

function entriesInGrid({ columns }: ResultTable, row: Row, game: GameInfo, arePlaces: boolean) {
  return columns.flatMap(({ heading, label, role }, at): Entry[] => {
    const cell = tidy(row.cells[at])
    if (role !== 'named' || isAbsent(cell)) return []
    return inColumn(label, () => {
      if (!heading) throw new CellError('it needs the player’s name as its heading')
      const showing = readGridCell(cell, game)
      const isPlace = arePlaces && showing.score !== null
      const own = isPlace ? { ...NOTHING, place: readPlace(cell) } : showing
      return [
        { ...own, name: readName(heading), isGuest: /^guest( \d)?$/i.test(heading), label: '' },
      ]
    })
  })
}

/** The order of a grid's columns means nothing, so it must not change what is stored. */
const byName = (a: Entry, b: Entry) => a.name.localeCompare(b.name, 'en')

/** Throws a `CellError`. `arePlaces` says that a grid's bare numbers are places and not scores. */
export const entriesIn = (
  table: ResultTable,
  row: Row,
  game: GameInfo,
  arePlaces: boolean,
): Entry[] =>
  isGrid(table)
    ? entriesInGrid(table, row, game, arePlaces).sort(byName)
    : entryInRow(table, row, game)
