import { columnOf } from './headings'

/** A row, numbered as a spreadsheet numbers it. */
export interface Row {
  number: number
  cells: string[]
}

/** One sheet as text, before any cell is understood. */
export interface Grid {
  /** The name of a workbook's sheet. */
  sheet?: string
  /** Null if no row could be the headings. */
  headings: Row | null
  /** The rows below the headings, without the blank ones. */
  rows: Row[]
}

export const MAX_COLUMNS = 1000
export const ROWS_SEARCHED = 200
export const FEWEST_KNOWN = 3
/** A row of headings needs at least this many cells: a title and the six numbers. */
const FEWEST_CELLS = 7

export const isFilled = (cell = ''): boolean => cell.trim() !== ''

/** How much a row looks like headings. A wide row of unknown ones scores 1, for the user to match. */
export function headingScore(row: string[]): number {
  const cells = row.slice(0, MAX_COLUMNS)
  const known = new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size
  return known >= FEWEST_KNOWN ? known : Number(cells.filter(isFilled).length >= FEWEST_CELLS)
}

/** Takes the first of the rows that look most like headings, and drops what is above it. */
export function gridOf(table: string[][]): Grid {
  const rows = table
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some(isFilled))
  const scores = rows.slice(0, ROWS_SEARCHED).map(({ cells }) => headingScore(cells))
  const top = scores.indexOf(Math.max(1, ...scores))
  return { headings: rows[top] ?? null, rows: top < 0 ? [] : rows.slice(top + 1) }
}
