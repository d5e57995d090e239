import { isEqual } from '../../../core/is-equal'
import { impossible, type Refused } from '../../../core/outcome'
import { listed } from '../../../core/words'
import { CellError, quoted } from '../../../sheets/cells'
import type { Row } from '../../../sheets/grid'
import { openSheetFile, type SheetSource } from '../../../sheets/sheet-source'
import { causeAt, checkWidth, placeOf, rowsWarning, unusedWarnings } from '../../../sheets/table'
import { titleKey } from '../data/card'
import { isNoCard, readCard, type SheetCard } from './card-row'
import { traitWarning, unknownTraits } from './cells'
import { columnOf, PROFILE, type Choices, type SheetColumn } from './headings'
import { headingProblem, holdsCards, NO_HEADINGS, tableOf, type CardTable } from './table'

export const MAX_CARDS = 10_000
const MAX_WARNINGS = 50

export interface CardSheet {
  ok: true
  cards: SheetCard[]
  /** For each card, the columns that its row had. An import changes nothing else. */
  stated: SheetColumn[][]
  warnings: string[]
}

interface Reading {
  found: Map<string, { card: SheetCard; stated: SheetColumn[]; place: string }>
  warnings: string[]
}

export const cardKey = ({ faction, title }: SheetCard): string => `${faction} ${titleKey(title)}`

const repeatsHeadings = ({ columns }: CardTable, { cells }: Row) =>
  columns.every(
    ({ heading, role }, at) =>
      !PROFILE.some((column) => column === role) ||
      cells[at]?.trim() === heading ||
      columnOf(cells[at] ?? '') === role,
  )

function addCard(table: CardTable, row: Row, { found, warnings }: Reading): void {
  checkWidth(table, row)
  const card = readCard(row.cells, table.columns, table.faction)
  const place = placeOf(table, row.number)
  const first = found.get(cardKey(card))
  if (first) {
    const earlier = first.place.replace(/^./, (letter) => letter.toLowerCase())
    if (!isEqual(first.card, card)) {
      throw new CellError(`column Title: ${earlier} has this card too, with other values`)
    }
    warnings.push(`${place} repeats ${earlier}, and is skipped.`)
    return
  }
  found.set(cardKey(card), { card, place, stated: table.columns.slice(0, row.cells.length) })
  if (warnings.length > MAX_WARNINGS) return
  const cut = table.columns.slice(row.cells.length).filter(({ role }) => role !== 'unused')
  if (cut.length) {
    const names = listed(cut.map(({ label }) => label))
    const losesShooting = cut.some(({ role }) => role === 'Shooting')
    const result = losesShooting ? ' If this card is new, it cannot shoot.' : ''
    warnings.push(`${place} is cut short: it stops before ${names}.${result}`)
  }
  for (const trait of unknownTraits(card.traits)) warnings.push(`${place}: ${traitWarning(trait)}`)
}

/** Adds a table's cards to the reading, or returns why the table cannot be read. */
function addTable(table: CardTable, reading: Reading): string | null {
  const problem = headingProblem(table)
  if (problem) return problem
  reading.warnings.push(...unusedWarnings(table))
  const skipped: Row[] = []
  for (const row of table.rows.filter((one) => !repeatsHeadings(table, one))) {
    try {
      if (isNoCard(row.cells, table.columns)) skipped.push(row)
      else addCard(table, row, reading)
    } catch (error) {
      if (error instanceof CellError) return causeAt(table, row, error)
      throw error
    }
  }
  // This warning goes first, so that the limit on warnings never hides a row that was left out.
  reading.warnings.unshift(...rowsWarning(table, skipped, 'is no card, and is skipped'))
  return null
}

/** All of a source's cards, or none: anything doubtful is refused with its row, column and cause. */
export function readCards(source: SheetSource, choices: Choices = new Map()): CardSheet | Refused {
  const all = source.grids.map((grid) => tableOf(grid, choices))
  const tables = all.filter(holdsCards)
  if (!tables.length) {
    const causes = all.map(headingProblem)
    return impossible(causes.find((cause) => cause !== NO_HEADINGS) ?? NO_HEADINGS)
  }
  const rows = tables.flatMap((table) => table.rows.filter((row) => !repeatsHeadings(table, row)))
  if (rows.length > MAX_CARDS) {
    return impossible(`This is over the limit of ${MAX_CARDS.toLocaleString('en')} cards.`)
  }
  const reading: Reading = { found: new Map(), warnings: [] }
  for (const table of tables) {
    const cause = addTable(table, reading)
    if (cause) return impossible(cause)
  }
  const found = [...reading.found.values()]
  if (!found.length) return impossible('There are headings, but no cards below them.')
  const passedOver = all
    .filter((table) => !tables.includes(table))
    .map(({ sheet = '' }) => `The sheet ${quoted(sheet)} holds no cards, and is skipped.`)
  const warnings = [...new Set(reading.warnings)]
  if (warnings.length > MAX_WARNINGS) {
    warnings.splice(MAX_WARNINGS, Infinity, 'Any further warnings are left out.')
  }
  return {
    ok: true,
    cards: found.map(({ card }) => card),
    stated: found.map(({ stated }) => stated),
    warnings: [...source.warnings, ...passedOver, ...warnings],
  }
}

export async function readSheetFile(
  bytes: Uint8Array,
  encoding?: string,
): Promise<CardSheet | Refused> {
  const source = await openSheetFile(bytes, encoding)
  return source.ok ? readCards(source) : source
}
