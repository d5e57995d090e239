// fflate's entry for Node declares a `require` that clashes with the one in main's bundle.
import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate/browser'
import { readXlsx } from 'hucre/xlsx'
import { impossible, type Refused } from '../core/outcome'
import { isFilled, quoted } from './cells'
import { gridOf, type Grid } from './grid'

const UNPACKED_BYTES = 16 * 1024 * 1024
const MAX_SHEETS = 50
const LAST_ROW = 20_000
const LAST_COLUMN = 'CZ'
const LAST_ROW_IN_WORDS = LAST_ROW.toLocaleString('en')

/** Pictures, charts and comments are never unpacked. */
const NEEDED = /^(\[Content_Types\]\.xml|(xl\/)?_rels\/[^/]*\.rels|xl\/(worksheets\/)?[^/]+\.xml)$/
/** The opening tag of a cell that is not empty, with its column and row. */
const FILLED_CELL = /<(?:\w{1,9}:)?c [^<>]{0,99}?\br="([A-Z]+)(\d+)"[^<>]{0,99}(?<!\/)>/g

type Sheet = Awaited<ReturnType<typeof readXlsx>>['sheets'][number]
export type Workbook = { ok: true; grids: Grid[]; warnings: string[] }

/** Unzips the needed parts, or returns null if the zip's directory shows that they are too large. */
function unpack(bytes: Uint8Array): Unzipped | null {
  let total = 0
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (NEEDED.test(name)) total += Math.max(size, originalSize)
      return false
    },
  })
  if (total > UNPACKED_BYTES) return null
  return unzipSync(bytes, { filter: ({ name }) => NEEDED.test(name) })
}

/** The xlsx library silently drops cells outside its range, so this finds them for a warning. */
function hasFarCells(part: Uint8Array): boolean {
  for (const [, column = '', row] of strFromU8(part).matchAll(FILLED_CELL)) {
    if (Number(row) > LAST_ROW || column.padStart(3) > LAST_COLUMN.padStart(3)) return true
  }
  return false
}

function textOf(value: unknown): string {
  // A spreadsheet shows 15 digits, so a formula's 3.0000000000000004 is 3.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  if (typeof value === 'object' && value) return JSON.stringify(value).slice(1, 11) // a date
  return String(value ?? '').replace(/\r\n?/g, '\n')
}

function tableOf({ rows, cells, merges = [] }: Sheet): string[][] {
  const table = rows.map((row, down) =>
    row.map((value, across) => {
      // A formula that was never worked out must not pass for an empty cell.
      const formula = value === null && cells?.get(`${down},${across}`)?.formula
      return formula ? `=${formula}` : textOf(value)
    }),
  )
  // A cell merged downwards, such as a faction beside its cards, belongs to each of those rows.
  for (const { startRow, endRow, startCol } of merges) {
    const cell = table[startRow]?.[startCol]
    if (!cell) continue
    for (const row of table.slice(startRow + 1, endRow + 1)) {
      if (row.some(isFilled)) row[startCol] = cell
    }
  }
  return table
}

async function readParts(parts: Unzipped): Promise<Workbook | Refused> {
  // The parts are zipped again, so that the xlsx library sees only those whose size was checked.
  const checked = zipSync(parts, { level: 0 })
  const sheets: { name: string; isHidden: boolean }[] = []
  await readXlsx(checked, {
    sheets({ name, hidden, veryHidden }) {
      sheets.push({ name, isHidden: !!(hidden || veryHidden) })
      return false
    },
  })
  if (sheets.length > MAX_SHEETS) {
    return impossible(`This workbook is over the limit of ${MAX_SHEETS} sheets.`)
  }
  const grids: Grid[] = []
  const warnings = Object.values(parts).some(hasFarCells)
    ? [`Cells below row ${LAST_ROW_IN_WORDS} or beyond column ${LAST_COLUMN} are not read.`]
    : []
  // Sheets are read one at a time to save memory, since the library fills in every empty cell.
  const range = `A1:${LAST_COLUMN}${LAST_ROW}`
  for (const [index, { name, isHidden }] of sheets.entries()) {
    if (isHidden) {
      warnings.push(`The sheet ${quoted(name)} is hidden, and is skipped.`)
      continue
    }
    const read = await readXlsx(checked, { sheets: [index], maxRows: LAST_ROW, range })
    grids.push(...read.sheets.map((sheet) => ({ ...gridOf(tableOf(sheet)), sheet: name })))
    if (grids.reduce((sum, { rows }) => sum + rows.length, 0) > LAST_ROW) {
      return impossible(`This workbook is over the limit of ${LAST_ROW_IN_WORDS} rows.`)
    }
  }
  return { ok: true, grids, warnings }
}

/** The visible sheets of an `.xlsx` file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Workbook | Refused> {
  try {
    const parts = unpack(bytes)
    if (!parts) {
      const limit = UNPACKED_BYTES / 1024 / 1024
      return impossible(`This workbook unpacks to over the limit of ${limit} MB.`)
    }
    if (parts['xl/workbook.xml']) return await readParts(parts)
    return impossible(
      'This is an .ods workbook or some other archive. Save the sheet as .xlsx or CSV first.',
    )
  } catch {
    return impossible('This workbook is damaged or cut short. Save it again, as .xlsx or CSV.')
  }
}
