import { impossible, type Refused } from '../core/outcome'
import { readCsv } from './csv'
import type { Grid } from './grid'
import { readText, tooBig } from './text'

export const SHEET_BYTES = 10 * 1024 * 1024

/** A file or a paste, opened once, which can then be read under any choice of columns. */
export interface SheetSource {
  ok: true
  grids: Grid[]
  warnings: string[]
  /** The encoding in which a text file was read. */
  encoding?: string
}

const ZIP = [0x50, 0x4b, 3, 4]
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0]
const startsWith = (bytes: Uint8Array, mark: number[]) => mark.every((one, at) => bytes[at] === one)

export const isWorkbook = (bytes: Uint8Array): boolean =>
  startsWith(bytes, ZIP) || startsWith(bytes, OLD_OFFICE)

export function openSheetText(text: string): SheetSource | Refused {
  if (text.length > SHEET_BYTES) return tooBig(SHEET_BYTES)
  const read = readCsv(text)
  return read.ok ? { ok: true, grids: [read.grid], warnings: [] } : read
}

export async function openSheetFile(
  bytes: Uint8Array,
  encoding?: string,
): Promise<SheetSource | Refused> {
  if (bytes.length > SHEET_BYTES) return tooBig(SHEET_BYTES)
  if (startsWith(bytes, ZIP)) return (await import('./workbook')).readWorkbook(bytes)
  if (startsWith(bytes, OLD_OFFICE)) {
    return impossible(
      'This is an old .xls workbook, or has a password. Save the sheet as plain .xlsx or CSV first.',
    )
  }
  const read = await readText(bytes, SHEET_BYTES, encoding)
  if (!read.ok) return read
  const source = openSheetText(read.text)
  const advice = encoding ? '' : ' If any letters look wrong, choose another encoding.'
  const warnings = read.warnings.map((warning) => warning + advice)
  return source.ok ? { ...source, warnings, encoding: read.encoding } : source
}
