import type { GameInfo } from '../core/game'
import { total } from '../core/total'
import { isFilled, lettersOf, quoted, tidy } from '../sheets/cells'
import type { Grid, Row } from '../sheets/grid'
import { countOf, placeOf, splitAtHeadings, type Heading, type Table } from '../sheets/table'
import { markOf } from './cells'
import { dayIn } from './days'
import {
  COLUMNS,
  GAME_COLUMNS,
  GRID_COLUMNS,
  headingsOf,
  knownHeadings,
  NO_NAME,
  type Choices,
  type Column,
  type Role,
} from './headings'

export type ResultTable = Table<Role>

export function tableOf(grid: Grid, game: GameInfo, choices: Choices = new Map()): ResultTable {
  const { sureOf, anyOf } = knownHeadings(game)
  /** Known headings count most, and then words, which in a grid are the players' names. */
  function headingScore(cells: string[]): number {
    const filled = cells.filter(isFilled)
    const words = filled.filter((cell) => /^\s*\p{L}/u.test(cell)).length
    const known = new Set(filled.flatMap((cell) => anyOf(cell) ?? [])).size
    if (filled.length < 2) return 0
    return known ? known * 1000 + words : Number(words === filled.length)
  }
  const { headings, ...table } = splitAtHeadings(grid, headingScore)
  const roles = headings.map(({ heading, label }) => choices.get(label) ?? sureOf(heading))
  for (const [at, { heading }] of headings.entries()) {
    const loose = anyOf(heading)
    if (loose && !roles[at]) roles[at] = roles.includes(loose) ? 'unused' : loose
  }
  const isGrid = !roles.includes('player')
  const hasResult = ({ cells }: Row, at: number) =>
    /\d/.test(cells[at] ?? '') || markOf(cells[at] ?? '', game)
  const isAPlayers = ({ heading }: Heading, at: number) =>
    isGrid &&
    heading &&
    !NO_NAME.test(lettersOf(heading)) &&
    table.rows.some((row) => hasResult(row, at))
  const columns = headings.map((one, at) => {
    // In a grid, a column headed Guest holds a guest's results.
    const known = isGrid && roles[at] === 'guest' ? undefined : roles[at]
    const role: Role = known ?? (isAPlayers(one, at) ? 'named' : 'unused')
    const isForRows = !['named', ...GRID_COLUMNS].includes(role)
    return { ...one, role: isGrid && isForRows && !choices.has(one.label) ? 'unused' : role }
  })
  return { ...table, columns }
}

export const MAX_ROWS = 30_000
export const hasTooManyRows = (tables: ResultTable[]): boolean =>
  total(tables, ({ rows }) => rows.length) > MAX_ROWS

export const isGrid = (table: ResultTable): boolean => !countOf(table, 'player')

export const cellOf = ({ columns }: ResultTable, { cells }: Row, column: Column): string =>
  tidy(cells[columns.findIndex(({ role }) => role === column)])

export const NO_RESULTS = 'There are headings, but no results below them.'

export function headingProblem(table: ResultTable, game: GameInfo): string | null {
  const names = headingsOf(game)
  const has = (role: Role) => countOf(table, role) > 0
  const place = placeOf(table, table.headingRow)
  const layouts = `Give each player a row, under ${names.game}, Date, Player and ${game.isCooperative ? 'Result' : names.score}, or a column, under their name.`
  if (table.headingRow && !table.rows.length) return NO_RESULTS
  if (!has('player') && !has('named')) return `No players were found. ${layouts}`
  const twice = COLUMNS.find((column) => countOf(table, column) > 1)
  if (twice) return `${place}: two columns could be ${names[twice]}; rename or remove one.`
  if (isGrid(table)) {
    const score = table.columns.find(
      ({ role, heading }) => role === 'named' && /\b(scores?|points|pts|vp)(\b|\d)/i.test(heading),
    )
    return score ? `${place}: ${quoted(score.heading)} is no player’s name. ${layouts}` : null
  }
  if (has('named')) return `${place}: there is a Player column, so no other can be one player’s.`
  if (!has('game') && !has('date') && !has('round')) {
    if (table.columns.some(({ heading }) => dayIn(heading, 'day-first'))) {
      return `${place}: the dates run across the top. Turn the sheet, so that they run down a column headed Date.`
    }
    return `${place}: there is no column for ${names.game} or Date, to say who played whom.`
  }
  if (has('result') || (!game.isCooperative && (has('score') || has('place')))) return null
  return `${place}: there is no column for ${game.isCooperative ? '' : `${names.score}, Place or `}Result.`
}

/** The sheets that can be read. One that names no game, such as a league table, is a last resort. */
export function resultTables(tables: ResultTable[], game: GameInfo): ResultTable[] {
  const sound = tables.filter((table) => !headingProblem(table, game))
  const keyed = sound.filter((table) => GAME_COLUMNS.some((column) => countOf(table, column)))
  return keyed.length ? keyed : sound
}
