import { isFilled } from '../../../sheets/cells'
import type { Grid } from '../../../sheets/grid'
import { countOf, placeOf, splitAtHeadings, type Table } from '../../../sheets/table'
import type { Faction } from '../data/factions'
import { factionOf } from './cells'
import {
  columnOf,
  COLUMNS,
  matchColumns,
  PROFILE,
  type Choices,
  type Column,
  type Role,
} from './headings'

export interface CardTable extends Table<Role> {
  /** The faction that the sheet is named after, if it has no Faction column. */
  faction?: Faction
}

const FEWEST_KNOWN = 3
/** A row of headings needs at least this many cells: a title and the six numbers. */
const FEWEST_CELLS = 7

/** How much a row looks like headings. A wide row of unknown ones scores 1, for the user to match. */
function headingScore(cells: string[]): number {
  const filled = cells.filter(isFilled)
  const known = new Set(filled.flatMap((cell) => columnOf(cell) ?? [])).size
  return known >= FEWEST_KNOWN ? known : Number(filled.length >= FEWEST_CELLS)
}

export function tableOf(grid: Grid, choices: Choices): CardTable {
  const { headings, ...rest } = splitAtHeadings(grid, headingScore)
  const table = { ...rest, columns: matchColumns(headings, choices) }
  const faction = grid.sheet && !countOf(table, 'Faction') ? factionOf(grid.sheet) : undefined
  return { ...table, faction }
}

/** A sheet holds cards if it has most of a card's numbers. Other sheets have names and notes too. */
export const holdsCards = (table: CardTable): boolean =>
  PROFILE.filter((column) => countOf(table, column)).length > PROFILE.length / 2

export const NO_HEADINGS = `No row of headings was found. They are: ${COLUMNS.join(', ')}.`

export function headingProblem(table: CardTable): string | null {
  const { faction, headingRow } = table
  if (COLUMNS.filter((column) => countOf(table, column)).length < FEWEST_KNOWN) return NO_HEADINGS
  const place = placeOf(table, headingRow)
  const twice = COLUMNS.find((column) => column !== 'Traits' && countOf(table, column) > 1)
  if (twice) return `${place}: two columns could be ${twice}; rename or remove one.`
  const needed: Column[] = ['Title', ...(faction ? [] : ['Faction' as const]), ...PROFILE]
  const missing = needed.filter((column) => !countOf(table, column))
  return missing.length ? `${place}: there is no column for ${missing.join(', ')}.` : null
}
