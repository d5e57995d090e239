import { isFilled } from './cells'

/** A row, numbered as a spreadsheet numbers it. */
export interface Row {
  number: number
  cells: string[]
}

/** One sheet as text, before any cell is understood. */
export interface Grid {
  /** The name of a workbook's sheet. */
  sheet?: string
  /** Without the blank ones. */
  rows: Row[]
}

export const gridOf = (table: string[][]): Grid => ({
  rows: table
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some(isFilled)),
})
