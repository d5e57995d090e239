import { LIMITS } from '../core/fields'
import type { GameInfo } from '../core/game'
import { impossible, type Refused } from '../core/outcome'
import { quoted } from '../sheets/cells'
import { countOf, unusedWarnings } from '../sheets/table'
import { nameKey } from './cells'
import { provenOrder } from './days'
import type { Entry } from './entries'
import { headingsOf } from './headings'
import { linesOf, type Line } from './lines'
import { datesIn, questionsOf, type Answers } from './questions'
import {
  hasTooManyRows,
  headingProblem,
  isGrid,
  MAX_ROWS,
  NO_RESULTS,
  resultTables,
  type ResultTable,
} from './table'

/** A game, a walkover, or one player's bye, bonus or leaving. It is named by its first row. */
export interface Item extends Omit<Line, 'row'> {
  kind: 'game' | 'walkover' | 'bye' | 'adjustment' | 'player'
  sheet: string | undefined
}

export interface ResultSheet {
  ok: true
  items: Item[]
  warnings: string[]
}

function kindOf({ mark }: Entry): Item['kind'] {
  if (mark === 'walkover' || mark === 'forfeit') return 'walkover'
  if (mark === 'bonus' || mark === 'penalty') return 'adjustment'
  if (mark === 'joined' || mark === 'dropped-out') return 'player'
  return mark === 'bye' ? 'bye' : 'game'
}

/** The same for all the rows of one game. */
const gameIn = ({ key, title, table, day, round }: Line): string =>
  JSON.stringify([key.normalize('NFKC').toLowerCase() || title, table, day, round])

/** Gathers the entries that are one game, wherever their rows are. */
function itemsOf(table: ResultTable, lines: Line[]): Item[] {
  const items = new Map<string, Item>()
  for (const whole of lines) {
    const { row, entries, ...line } = whole
    const game = isGrid(table) ? row.number : gameIn(whole)
    for (const [index, entry] of entries.entries()) {
      const kind = kindOf(entry)
      const isShared = kind === 'game' || kind === 'walkover'
      const id = JSON.stringify([kind, isShared ? game : [row.number, index]])
      const item = items.get(id) ?? { ...line, kind, sheet: table.sheet, entries: [] }
      items.set(id, item)
      item.entries.push(entry)
      item.title ||= line.title
      item.winner ||= line.winner
      item.isOverruled ||= line.isOverruled
    }
  }
  return [...items.values()]
}

/** Where games have no numbers, a blank row or a player's second row may begin the evening's next. */
function doubtfulStart(lines: Line[]): string | null {
  const follows = ({ row }: Line, at: number) => lines[at - 1]?.row.number === row.number - 1
  // Some programs write a blank line after every row, which then parts nothing.
  const isDoubleSpaced = !lines.some(follows)
  const seen = new Set<string>()
  for (const [at, line] of lines.entries()) {
    const [entry] = line.entries
    if (!entry || kindOf(entry) !== 'game' || line.key || line.isOverruled) continue
    const above = lines[at - 1]
    const game = gameIn(line)
    if (above && gameIn(above) === game && !isDoubleSpaced && !follows(line, at))
      return `${line.where}: the rows on each side of the gap above it`
    const seat = game + nameKey(entry.name)
    if (!entry.isGuest && seen.has(seat)) return `${line.where}: the two results of ${entry.name}`
    seen.add(seat)
  }
  return null
}

/** Why the rows cannot be sorted into games with any confidence. */
function whyNotGames(
  table: ResultTable,
  lines: Line[],
  items: Item[],
  game: GameInfo,
): string | null {
  const games = items.filter(({ kind }) => kind === 'game')
  const heading = headingsOf(game).game
  if (isGrid(table)) {
    const seen = new Set<string>()
    const copy = games.find(({ key, day, round, entries }) => {
      const all = JSON.stringify([key, day, round, entries])
      return /\d/.test(key) && seen.size === seen.add(all).size
    })
    return copy
      ? `${copy.where} repeats an earlier row. Remove it, or give it a number of its own.`
      : null
  }
  const most = game.seats.paired ? game.seats.usual : game.seats.max
  const crowded = games.find(({ key, entries }) => !key && entries.length > most)
  const doubt =
    crowded && !countOf(table, 'table')
      ? `${crowded.where}: ${crowded.entries.length} players`
      : doubtfulStart(lines)
  return (
    doubt &&
    `${doubt} could be in one ${game.words.match} or several. Number each in a column headed ${heading}.`
  )
}

/** All of a source's results, or none: anything doubtful is refused with its row and cause. */
export function readResults(
  all: ResultTable[],
  game: GameInfo,
  answers: Answers = {},
): ResultSheet | Refused {
  const tables = resultTables(all, game)
  if (!tables.length) {
    const nearest = all.find((table) => !isGrid(table)) ?? all[0]
    return impossible((nearest && headingProblem(nearest, game)) ?? 'There is no sheet to read.')
  }
  if (hasTooManyRows(tables)) {
    return impossible(`This is over the limit of ${MAX_ROWS.toLocaleString('en')} rows.`)
  }
  const questions = questionsOf(tables, game)
  const open = questions.find(({ id }) => !answers[id])
  if (open) return impossible(open.text)
  const order = provenOrder(datesIn(tables)) ?? answers.days ?? 'day-first'
  const arePlaces = questions.some(({ id }) => id === 'numbers') && answers.numbers === 'places'
  const warnings = all
    .filter((table) => !tables.includes(table))
    .map((table) => {
      const cause = isGrid(table) ? '' : ` ${headingProblem({ ...table, sheet: undefined }, game)}`
      return `The sheet ${quoted(table.sheet ?? '')} is skipped.${cause}`
    })
  let items: Item[] = []
  for (const table of tables) {
    const read = linesOf(table, { game, order, arePlaces })
    if (typeof read === 'string') return impossible(read)
    const own = itemsOf(table, read.lines)
    const doubt = whyNotGames(table, read.lines, own, game)
    if (doubt) return impossible(doubt)
    items = items.concat(own)
    warnings.push(...read.warnings, ...unusedWarnings(table))
  }
  if (!items.length) return impossible(NO_RESULTS)
  if (items.filter(({ kind }) => kind === 'game').length > LIMITS.matches) {
    const limit = LIMITS.matches.toLocaleString('en')
    return impossible(`This is over the limit of ${limit} ${game.words.matches}.`)
  }
  const names = items.flatMap(({ entries }) =>
    entries.flatMap((one) => (one.isGuest ? [] : nameKey(one.name))),
  )
  if (new Set(names).size > LIMITS.players)
    return impossible(`This is over the limit of ${LIMITS.players} players.`)
  return { ok: true, items, warnings: [...new Set(warnings)] }
}
