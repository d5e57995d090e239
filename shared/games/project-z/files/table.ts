import type { Faction } from '../data/factions'
import { factionOf, quoted } from './cells'
import { FEWEST_KNOWN, isFilled, MAX_COLUMNS, type Grid, type Row } from './grid'
import { COLUMNS, matchColumns, PROFILE, type Choices, type SheetColumn } from './headings'

/** A grid whose columns have been given their roles. */
export interface Table {
  sheet?: string
  headingRow: number
  columns: SheetColumn[]
  rows: Row[]
  /** The faction that the sheet is named after, if it has no Faction column. */
  faction?: Faction
}

const countOf = (columns: SheetColumn[], wanted: string) =>
  columns.filter(({ role }) => role === wanted).length

export function tableOf({ sheet, headings, rows }: Grid, choices: Choices): Table {
  const top = headings?.cells ?? []
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(isFilled) + 1),
    top.findLastIndex(isFilled) + 1,
  )
  const names = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => top[at] ?? '')
  const columns = matchColumns(
    names.map((name) => name.trim()),
    choices,
  )
  const faction = sheet && !countOf(columns, 'Faction') ? factionOf(sheet) : undefined
  return { sheet, headingRow: headings?.number ?? 0, columns, rows, faction }
}

/** A sheet holds cards if it has most of a card's numbers. Other sheets have names and notes too. */
export const holdsCards = ({ columns }: Table): boolean =>
  PROFILE.filter((column) => countOf(columns, column)).length > PROFILE.length / 2

/** "Row 4", or in a workbook "Sheet “Gang”, row 4". */
export const placeOf = ({ sheet }: Table, row: number): string =>
  sheet === undefined ? `Row ${row}` : `Sheet ${quoted(sheet)}, row ${row}`

export const NO_HEADINGS = `No row of headings was found. They are: ${COLUMNS.join(', ')}.`

export function headingProblem(table: Table): string | null {
  const { columns, faction, headingRow } = table
  if (COLUMNS.filter((column) => countOf(columns, column)).length < FEWEST_KNOWN) return NO_HEADINGS
  const place = placeOf(table, headingRow)
  const twice = COLUMNS.find((column) => column !== 'Traits' && countOf(columns, column) > 1)
  if (twice) return `${place}: two columns could be ${twice}; rename or remove one.`
  const needed = ['Title', ...(faction ? [] : ['Faction']), ...PROFILE]
  const missing = needed.filter((column) => !countOf(columns, column))
  return missing.length ? `${place}: there is no column for ${missing.join(', ')}.` : null
}

/** The columns that the user may match: those with a heading, or with something in them. */
export const filledColumns = ({ columns, rows }: Table): SheetColumn[] =>
  columns.filter(({ heading }, at) => heading || rows.some(({ cells }) => isFilled(cells[at])))
