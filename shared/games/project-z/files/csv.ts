import Papa from 'papaparse'
import { impossible, type Refused } from '../../../core/outcome'
import { cardFields, type Card } from '../data/card'
import { escapeFormula } from './cells'
import { gridOf, headingScore, MAX_COLUMNS, ROWS_SEARCHED, type Grid } from './grid'
import { COLUMNS } from './headings'

const MAX_LINES = 200_000
const SEPARATORS = [',', ';', '\t', '|']

function parse(text: string, delimiter: string) {
  // Papa Parse reads a quotation mark after a space as text, so spaces around quoted cells are cut.
  const quotedCell = new RegExp(`(?<=^|[${delimiter}\n]) {0,99}((?:"[^"]*"){1,9999}) *`, 'g')
  const tight = text.replace(quotedCell, (whole, cell: string, offset: number) =>
    `${delimiter}\n`.includes(text[offset + whole.length] ?? '\n') ? cell : whole,
  )
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n' })
}

/** The separator that gives the best row of headings. */
function findSeparator(text: string): string {
  const head = text.slice(0, 50_000)
  const scores = SEPARATORS.map((separator) =>
    Math.max(0, ...parse(head, separator).data.slice(0, ROWS_SEARCHED).map(headingScore)),
  )
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ','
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
  const { data, errors } = parse(text, findSeparator(text))
  const grid = gridOf(data)
  if (!grid.headings) return { ok: true, grid }
  const { number, cells } = grid.headings
  const unclosed = errors.map(({ row = 0 }) => row + 1).find((row) => row >= number)
  if (unclosed) return impossible(`Row ${unclosed}: a quotation mark is out of place or unclosed.`)
  if (cells.length > MAX_COLUMNS) {
    return impossible(`Row ${number}: there are over ${MAX_COLUMNS} columns.`)
  }
  return { ok: true, grid }
}

/** Writes CSV with a byte-order mark and CRLF, which Excel needs to read it as UTF-8. */
export function writeSheet(cards: readonly Card[]): string {
  const rows = cards.map(cardFields).map((fields) =>
    COLUMNS.map((column) => {
      const cell = fields[column] ?? ''
      return ['Title', 'Traits', 'Notes'].includes(column) ? escapeFormula(cell) : cell
    }),
  )
  // Where the list separator is a semicolon, an unquoted one would start a new cell.
  const quotes = (cell: string) => /[;\t]/.test(cell)
  return `\uFEFF${Papa.unparse([COLUMNS, ...rows], { quotes })}\r\n`
}
