import { Chrono, configuration } from 'chrono-node/en'
import { CellError, quoted } from '../sheets/cells'

export type DayOrder = 'day-first' | 'month-first'

const PARSERS = {
  'day-first': new Chrono(configuration.createConfiguration(true, true)),
  'month-first': new Chrono(configuration.createConfiguration(true, false)),
}

/** The day as it is written, as in 2026-03-10, or null unless the whole cell is one full date. */
export function dayIn(cell: string, order: DayOrder): string | null {
  const [found] = PARSERS[order].parse(cell.slice(0, 60))
  if (!found || found.end || found.text !== cell) return null
  const parts = (['year', 'month', 'day'] as const).map((part) =>
    found.start.isCertain(part) ? String(found.start.get(part)).padStart(2, '0') : '',
  )
  const day = parts.join('-')
  return /^\d{4}-\d\d-\d\d$/.test(day) ? day : null
}

export function readDay(cell: string, order: DayOrder): string {
  const day = dayIn(cell, order)
  if (day) return day
  throw new CellError(`${quoted(cell)} is not a date with its year; write it as 2025-03-10`)
}

/** The order that a sheet's own dates prove, as 25/03/2025 does. Null if none does, or they disagree. */
export function provenOrder(cells: string[]): DayOrder | null {
  const orders = new Set<DayOrder>()
  for (const cell of cells) {
    const [, first, second] = /^\D*(\d\d?)[/.-](\d\d?)[/.-]/.exec(cell) ?? []
    if (Number(first) > 12) orders.add('day-first')
    if (Number(second) > 12) orders.add('month-first')
  }
  return orders.size === 1 ? ([...orders][0] ?? null) : null
}
