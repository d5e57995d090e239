/** Why a cell cannot be read. The sheet's reader adds the row and column. */
export class CellError extends Error {}

export const quoted = (text: string): string =>
  `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`

export const lettersOf = (text: string): string =>
  text
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')

export const isNone = (cell: string) => /^([-–—−]*|n\/?a|none|null)$/i.test(cell)

/** A spreadsheet runs text that starts with = + - or @ as a formula, unless an apostrophe leads. */
export const escapeFormula = (text: string): string =>
  /^['\s]*[=+\-@]/.test(text) ? `'${text}` : text

export function readWords(cell: string, most: number): string {
  const text = /^'['\s]*[=+\-@]/.test(cell) ? cell.slice(1) : cell
  if (text.length > most) throw new CellError(`it is longer than ${most} characters`)
  return text.normalize()
}

export function readNumber(cell: string, least: number, most: number): number {
  if (!cell) throw new CellError('it is empty, and needs a number')
  const plain = cell.slice(0, 40).normalize('NFKC').replace(/[−–—]/g, '-').replace(/\s/g, '')
  const [, digits] =
    /^'?([+-]?\d(?:\.\d+)?e\+0[0-2]|[+-]?\d+)(?:[.,]0{1,2})?(?:["”“]|''|′′|in\.?|inch(?:es)?)?$/i.exec(
      plain,
    ) ?? []
  if (!Number.isInteger(Number(digits)) || cell.length > 40 || /\d\s+\d/.test(cell)) {
    throw new CellError(`${quoted(cell)} is not a whole number`)
  }
  const value = Number(digits) || 0
  if (value < least || value > most) throw new CellError(`${value} is not from ${least} to ${most}`)
  return value
}

/** A cell without the spaces and invisible marks that come with copied text. */
export const tidy = (cell = ''): string => cell.replace(/[\uFEFF\u200B]/g, '').trim()

export const isFilled = (cell = ''): boolean => cell.trim() !== ''

/** Puts the column's name before the cause of a `CellError`. */
export function inColumn<T>(name: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof CellError ? new CellError(`column ${name}: ${error.message}`) : error
  }
}
