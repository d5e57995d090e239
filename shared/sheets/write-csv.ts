import { stringify } from 'csv-stringify/browser/esm/sync'
import { escapeFormula } from './cells'

/** A signed number is no formula, and stays a number. */
const asText = (cell: string) => (/^[+-]\d+$/.test(cell) ? cell : escapeFormula(cell))

/** CSV with a byte-order mark and CRLF, which Excel needs to read it as UTF-8. No cell is a formula. */
export const writeCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell))),
    // Where the list separator is a semicolon, an unquoted one would start a new cell.
    { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
  )
