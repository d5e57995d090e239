import { CsvError, parse } from 'csv-parse/browser/esm/sync'
import { detectDelimiter } from 'hucre/csv'
import { impossible, type Refused } from '../core/outcome'
import { isFilled } from './cells'
import { gridOf, type Grid } from './grid'

const MAX_LINES = 200_000
const MAX_COLUMNS = 1000

const misquoted = (row: number) =>
  impossible(`Row ${row}: a quotation mark is out of place or unclosed.`)

/**
 * Stray quotation marks are allowed, for `4"` and `"Doc" Reyes`. So one that was never closed runs
 * on to the next mark, and would swallow the cells in between unless it were found here.
 */
function runOnRow({ rows }: Grid, text: string, delimiter: string) {
  let from = 0
  function runsOn(cell: string): boolean {
    if (cell[0] !== '"' || !(cell.includes('\n') || cell.includes(delimiter))) return false
    from = text.indexOf(`"${cell.replaceAll('"', '""')}"`, from)
    return from < 0
  }
  return rows.find(({ cells }) => cells.some(runsOn))
}

export function readCsv(input: string): { ok: true; grid: Grid } | Refused {
  if (input.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES) {
    return impossible(`This is over the limit of ${MAX_LINES.toLocaleString('en')} lines.`)
  }
  // Excel's `sep=` line is no row of the sheet, and old programs end a file with Ctrl+Z.
  const text = input
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=."?\n/i, '')
    .replaceAll('\u001a', '')
  const delimiter = detectDelimiter(text)
  try {
    // A spreadsheet copies cells between tabs just as they are, so a space there is part of a cell.
    const options = { delimiter, trim: delimiter !== '\t' }
    const grid = gridOf(parse(text, { ...options, relax_quotes: true, relax_column_count: true }))
    const wide = grid.rows.find(({ cells }) => cells.findLastIndex(isFilled) >= MAX_COLUMNS)
    if (wide) return impossible(`Row ${wide.number}: there are over ${MAX_COLUMNS} columns.`)
    const runOn = runOnRow(grid, text, delimiter)
    return runOn ? misquoted(runOn.number) : { ok: true, grid }
  } catch (error) {
    if (error instanceof CsvError) return misquoted(Number(error.records) + 1)
    throw error
  }
}
