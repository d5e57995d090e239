import { listed } from '../core/words'
import { CellError, isFilled, quoted, tidy } from './cells'
import type { Grid, Row } from './grid'

export interface Heading {
  heading: string
  /** The heading, made unique within its sheet. */
  label: string
}

/** A grid whose columns have been given their roles. The role `unused` leaves a column out. */
export interface Table<Role extends string = string> {
  sheet?: string
  /** 0 if no row could be the headings. */
  headingRow: number
  columns: (Heading & { role: Role })[]
  /** The rows below the headings. */
  rows: Row[]
}

const ROWS_SEARCHED = 200
const ROWS_NAMED = 10

/** Takes the first of the rows that score most as headings, and drops what is above it. */
export function splitAtHeadings({ sheet, rows: all }: Grid, scoreOf: (cells: string[]) => number) {
  const scores = all.slice(0, ROWS_SEARCHED).map(({ cells }) => scoreOf(cells))
  const top = scores.indexOf(Math.max(1, ...scores))
  const { number: headingRow = 0, cells = [] } = all[top] ?? {}
  const rows = top < 0 ? [] : all.slice(top + 1)
  const width = rows.reduce(
    (most, row) => Math.max(most, row.cells.findLastIndex(isFilled) + 1),
    cells.findLastIndex(isFilled) + 1,
  )
  const names = Array.from({ length: width }, (_, at) => tidy(cells[at]))
  const headings = names.map((heading, index): Heading => {
    const isUnique = heading && names.indexOf(heading) === index
    return { heading, label: isUnique ? heading : `${heading} (column ${index + 1})`.trim() }
  })
  return { sheet, headingRow, headings, rows }
}

export const countOf = <Role extends string>({ columns }: Table<Role>, wanted: NoInfer<Role>) =>
  columns.filter(({ role }) => role === wanted).length

/** "Row 4", or in a workbook "Sheet “Gang”, row 4". */
export const placeOf = ({ sheet }: Table, row: number): string =>
  sheet === undefined ? `Row ${row}` : `Sheet ${quoted(sheet)}, row ${row}`

/** "Row 4, column Move: it is empty." */
export const causeAt = (table: Table, { number }: Row, { message }: CellError): string =>
  `${placeOf(table, number)}${message.startsWith('column ') ? ',' : ':'} ${message}.`

/** The columns that the user may match: those with a heading, or with something in them. */
export const filledColumns = <Role extends string>({ columns, rows }: Table<Role>) =>
  columns.filter(({ heading }, at) => heading || rows.some(({ cells }) => isFilled(cells[at])))

export const unusedWarnings = (table: Table): string[] =>
  filledColumns(table)
    .filter(({ role }) => role === 'unused')
    .map(({ heading, label }) =>
      heading
        ? `The column ${quoted(label)} is not used.`
        : `A column with no heading ${label} is not used.`,
    )

/** In a CSV file, a cell beyond the last column is most often the end of an unquoted list. */
export function checkWidth({ sheet, columns }: Table, { cells }: Row): void {
  const width = columns.findLastIndex(({ heading, role }) => heading || role !== 'unused') + 1
  const stray = cells.findIndex((cell, at) => at >= width && isFilled(cell))
  if (stray < 0 || sheet !== undefined) return
  throw new CellError(`column ${stray + 1}: it has no heading; a list may be missing its quotes`)
}

/** One warning for all such rows, since a sheet may have hundreds. `what` begins with "is". */
export function rowsWarning(table: Table, [first, ...others]: Row[], what: string): string[] {
  if (!first) return []
  const numbers = others.slice(0, ROWS_NAMED).map(({ number }) => String(number))
  if (others.length > ROWS_NAMED) numbers.push(`${others.length - ROWS_NAMED} more`)
  const also = ` So ${others.length > 1 ? 'are rows' : 'is row'} ${listed(numbers)}.`
  return [`${placeOf(table, first.number)} ${what}.${others.length ? also : ''}`]
}
