import type { GameInfo } from '../core/game'
import { quoted, tidy } from '../sheets/cells'
import { placeOf } from '../sheets/table'
import { dayIn, provenOrder, type DayOrder } from './days'
import { cellOf, hasTooManyRows, isGrid, type ResultTable } from './table'

// What a sheet does not settle, and the user must.

export interface Answers {
  days?: DayOrder
  numbers?: 'scores' | 'places'
}

export interface Question {
  id: keyof Answers
  text: string
  options: { value: NonNullable<Answers[keyof Answers]>; label: string }[]
}

const MONTHS =
  'January February March April May June July August September October November December'.split(' ')

function inWords(day: string): string {
  const [year, month = 1, date] = day.split('-').map(Number)
  return `${date} ${MONTHS[month - 1]} ${year}`
}

export const datesIn = (tables: ResultTable[]): string[] => [
  ...new Set(tables.flatMap((table) => table.rows.map((row) => cellOf(table, row, 'date')))),
]

function aboutDays(tables: ResultTable[]): Question[] {
  const dates = datesIn(tables)
  for (const cell of provenOrder(dates) ? [] : dates) {
    const one = dayIn(cell, 'day-first')
    const other = dayIn(cell, 'month-first')
    if (!one || !other || one === other) continue
    const [where] = tables.flatMap((table) => {
      const row = table.rows.find((row) => cellOf(table, row, 'date') === cell)
      return row ? placeOf(table, row.number) : []
    })
    const options: Question['options'] = [
      { value: 'day-first', label: inWords(one) },
      { value: 'month-first', label: inWords(other) },
    ]
    const text = `${where}: which day is ${quoted(cell)}? The other dates are read the same way.`
    return [{ id: 'days', text, options }]
  }
  return []
}

/** A grid of places, if it were read as scores, would turn every result upside down. */
function aboutNumbers(tables: ResultTable[]): Question[] {
  const rows = tables.filter(isGrid).flatMap(({ columns, rows }) =>
    rows
      .map(({ cells }) => cells.filter((_, at) => columns[at]?.role === 'named').map(tidy))
      .map((cells) => cells.filter((cell) => /^\d/.test(cell)).map(Number))
      .filter((numbers) => numbers.length > 1),
  )
  const couldBePlaces = (numbers: number[]) =>
    Math.min(...numbers) === 1 && Math.max(...numbers) <= numbers.length
  // Most rows are enough, since a line of totals or a slip must not hide the question.
  if (!rows.length || rows.filter(couldBePlaces).length < rows.length / 2) return []
  const options: Question['options'] = [
    { value: 'places', label: 'Places: 1 is the winner' },
    { value: 'scores', label: 'Scores: the highest wins' },
  ]
  return [{ id: 'numbers', text: 'Are the numbers places or scores?', options }]
}

export function questionsOf(tables: ResultTable[], game: GameInfo): Question[] {
  if (hasTooManyRows(tables)) return []
  return [...aboutDays(tables), ...(game.isCooperative ? [] : aboutNumbers(tables))]
}
