import { LIMITS } from '../core/fields'
import type { GameInfo } from '../core/game'
import type { Verdict } from '../core/result'
import { CellError, isNone, lettersOf, quoted, readNumber, readWords } from '../sheets/cells'

/** What a Result cell says besides a game's own verdicts, as it is written out. */
export const MARKS = {
  unranked: 'Not ranked',
  bye: 'Bye',
  walkover: 'Walkover',
  forfeit: 'Forfeit',
  bonus: 'Bonus',
  penalty: 'Penalty',
  joined: 'Joined',
  'dropped-out': 'Dropped out',
}
export type Mark = Verdict | keyof typeof MARKS

/** What a sheet says of one player in one game. Null is not said. */
export interface Showing {
  score: number | null
  place: number | null
  mark: Mark | null
}

export const NOTHING: Showing = { score: null, place: null, mark: null }

const RIVALS_WORDS = {
  win: 'w win won winner victory',
  draw: 'd t draw drew drawn tie tied',
  loss: 'l loss lost lose loser defeat',
  walkover: 'wo',
}
const FATE_WORDS = {
  win: 'escaped saved',
  draw: 'survived lived leftbehind',
  loss: 'dead killed',
}

export function markOf(cell: string, { words, isCooperative }: GameInfo): Mark | undefined {
  const key = lettersOf(cell)
  const written = Object.entries({ ...words.verdicts, ...MARKS })
  const typed = Object.entries(isCooperative ? FATE_WORDS : RIVALS_WORDS)
  const found =
    written.find(([, word]) => lettersOf(word) === key) ??
    typed.find(([, all]) => all.split(' ').includes(key))
  return found?.[0] as Mark | undefined
}

export const readScore = (cell: string): number =>
  readNumber(cell.replace(/(?<=\d) ?(pts?|points?|vps?)$/i, ''), -999_999, 999_999)

const ORDINAL = /^(?:joint |[=T])?(\d+) ?(?:st|nd|rd|th)$/i

/** "2", "2nd" or "2.", and for a shared place "=2", "2=" or "T2". */
export const readPlace = (cell: string): number =>
  readNumber(cell.replace(ORDINAL, '$1').replace(/^[=T#]|[=.]$/gi, ''), 1, 200)

/** "3", "R3" or "Round 3". */
export const readRound = (cell: string): number =>
  readNumber(cell.replace(/^(round|rnd|rd|r|night|week|wk|#)\.? ?(?=\d)/i, ''), 1, LIMITS.rounds)

/** A word such as "Won", or a place such as "2nd". */
export function readResult(cell: string, game: GameInfo): Partial<Showing> {
  if (ORDINAL.test(cell)) return { place: readPlace(cell) }
  const mark = markOf(cell, game)
  if (mark) return { mark }
  const { win, draw, loss } = game.words.verdicts
  throw new CellError(`${quoted(cell)} is not a result; use ${win}, ${draw} or ${loss}`)
}

export const isAbsent = (cell: string): boolean =>
  isNone(cell) || /^(x|dnp|absent|away)$/i.test(cell)

/** A grid's cell: a score, a result, or both, as in "Died (3)" or "7 W". */
export function readGridCell(cell: string, game: GameInfo): Showing {
  const isResult = ORDINAL.test(cell) || (!/\d/.test(cell) && markOf(cell, game))
  if (isResult) return { ...NOTHING, ...readResult(cell, game) }
  const [word = ''] = /\p{L}[\p{L} ]*/u.exec(cell) ?? []
  const mark = markOf(word, game) ?? null
  const score = readScore(mark ? cell.replace(word, '').replace(/[()]/g, '').trim() : cell)
  return { score, place: null, mark }
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

export const readName = (cell: string): string => oneLine(readWords(cell, LIMITS.name))

/** Names that differ only in case or spaces are one name. */
export const nameKey = (name: string): string => oneLine(name).normalize().toLowerCase()
