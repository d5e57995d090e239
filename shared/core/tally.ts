import { total } from './total'

/** A sum of figures, some of which may not be known. */
export interface Tally {
  count: number
  isWhole: boolean
}

export const tallyOf = (figures: (number | null)[]): Tally => ({
  count: total(figures, (figure) => figure ?? 0),
  isWhole: !figures.includes(null),
})

/** The sum if it is whole. Otherwise "5+" for at least five, or "?" where nothing is known to add. */
export const tallyCell = ({ count, isWhole }: Tally): number | string =>
  isWhole ? count : count ? `${count}+` : '?'
