import { total } from '@shared/core/total'

/** The part of a card that lies in one row. */
export interface Stretch<Card, Place> {
  card: Card
  places: Place[]
}

const countOf = (row: Stretch<unknown, unknown>[]) => total(row, ({ places }) => places.length)

/** Cards stay whole. Each follows the one before, or with `fillsGaps` joins the first row with room. */
function whole<Card, Place>(cards: Stretch<Card, Place>[], columns: number, fillsGaps: boolean) {
  const rows: Stretch<Card, Place>[][] = []
  for (const card of cards) {
    const row = rows.slice(fillsGaps ? 0 : -1).find((row) => countOf([...row, card]) <= columns)
    if (row) row.push(card)
    else rows.push([card])
  }
  return rows
}

/** Every row is filled, and a card runs on into the next. */
function runOn<Card, Place>(cards: Stretch<Card, Place>[], columns: number) {
  const rows: Stretch<Card, Place>[][] = []
  let placed = 0
  for (const { card, places } of cards) {
    for (const place of places) {
      const row = (rows[Math.floor(placed++ / columns)] ??= [])
      if (row.at(-1)?.card !== card) row.push({ card, places: [] })
      row.at(-1)?.places.push(place)
    }
  }
  return rows
}

const USUAL_COLUMNS = 5

/**
 * Lays a team's cards out in as few rows as hold its miniatures. They keep their order if that
 * leaves no row half empty, and a card is split only where keeping it whole would take another row.
 */
export function cardRows<Card, Place>(cards: Stretch<Card, Place>[], mostColumns: number) {
  const fewestRows = Math.ceil(countOf(cards) / mostColumns) || 1
  const least = Math.max(
    Math.ceil(countOf(cards) / fewestRows),
    Math.min(USUAL_COLUMNS, mostColumns),
  )
  for (const fillsGaps of [false, true]) {
    for (let columns = least; columns <= mostColumns; columns++) {
      const rows = whole(cards, columns, fillsGaps)
      const isEven = rows.slice(0, -1).every((row) => countOf(row) > columns / 2)
      const fits = rows.length <= fewestRows && rows.every((row) => countOf(row) <= columns)
      if (isEven && fits) return { columns, rows }
    }
  }
  return { columns: least, rows: runOn(cards, least) }
}
