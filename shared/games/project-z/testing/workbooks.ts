import { readFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { openSheetText } from '../../../sheets/sheet-source'
import { readCards } from '../files/spreadsheet'

/** The sample workbook with the XML of one part changed. Paths start at the project's root. */
export function alteredWorkbook(part, change) {
  const parts = unzipSync(readFileSync('shared/games/project-z/testing/sheets/cards.xlsx'))
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) }, { level: 1 })
}

/** A small file that unpacks to 60 MB, and would take the reader gigabytes. */
export const swollenWorkbook = () =>
  alteredWorkbook('xl/styles.xml', (xml) => xml.replace('<fonts', `${'<a/>'.repeat(15e6)}<fonts`))

/** Reads pasted text as the import dialog does, with no columns matched by hand. */
export function readSheet(text) {
  const source = openSheetText(text)
  return source.ok ? readCards(source) : source
}
