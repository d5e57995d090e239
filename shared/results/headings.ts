import type { GameInfo } from '../core/game'
import { capitalised } from '../core/words'
import { lettersOf } from '../sheets/cells'

/**
 * The columns, each with the headings that people give it. A `loose` one may mean something else,
 * so it counts only where the sheet has no better.
 */
// prettier-ignore
const HEADINGS = {
  game:       { sure: 'game match journey gameno gamenumber gameid matchno matchnumber matchid', loose: 'no number id' },
  table:      { sure: 'table tableno tablenumber', loose: '' },
  date:       { sure: 'date dateplayed playedon gamedate matchdate', loose: 'day when datetime timestamp' },
  round:      { sure: '', loose: 'week wk' },
  title:      { sure: 'title', loose: 'scenario mission map' },
  player:     { sure: 'player playername', loose: 'name who' },
  side:       { sure: '', loose: 'team character survivor faction side' },
  score:      { sure: 'score finalscore', loose: 'vp vps victorypoints points pts' },
  place:      { sure: 'place placing', loose: 'position pos rank finish' },
  result:     { sure: 'result outcome fate', loose: 'wl wdl wld winloss' },
  winner:     { sure: 'winner wonby', loose: '' },
  guest:      { sure: 'guest', loose: '' },
  overruled:  { sure: 'overruled', loose: '' },
  adjustment: { sure: 'adjustment', loose: '' },
  reason:     { sure: 'reason', loose: '' },
}
/** Headings that a grid often has, and that are nobody's name. */
export const NO_NAME =
  /^(total|sum|average|avg|players|numberofplayers|notes?|comments?|time|duration|minutes|length|season|year|month|round|night|turns?|skulls|venue|location|margin|check)s?$/

export type Column = keyof typeof HEADINGS
/** A `named` column is headed by a player's name, as in a grid. */
export type Role = Column | 'named' | 'unused'
export type Choices = ReadonlyMap<string, Role>

export const COLUMNS = Object.keys(HEADINGS) as Column[]
/** The columns that say which game a row is of. */
export const GAME_COLUMNS: Column[] = ['game', 'table', 'date', 'round', 'title']
export const GRID_COLUMNS: Column[] = [...GAME_COLUMNS, 'winner', 'overruled']

/** Each column's heading in this game. */
export function headingsOf({ words, seats }: GameInfo): Record<Column, string> {
  const plain = Object.fromEntries(COLUMNS.map((column) => [column, capitalised(column)]))
  return {
    ...(plain as Record<Column, string>),
    game: capitalised(words.match),
    round: seats.paired ? 'Round' : 'Night',
    side: words.side,
    score: words.score,
  }
}

/** The columns that mean something in this game. */
export const columnsOf = ({ isCooperative }: GameInfo): Column[] =>
  COLUMNS.filter(
    (one) => !isCooperative || !['round', 'place', 'winner', 'adjustment', 'reason'].includes(one),
  )

export function knownHeadings(game: GameInfo) {
  const keys = (kind: 'sure' | 'loose') =>
    columnsOf(game).flatMap((column) =>
      HEADINGS[column][kind].split(' ').flatMap((key) => (key ? [[key, column] as const] : [])),
    )
  const own = columnsOf(game).map((one) => [lettersOf(headingsOf(game)[one]), one] as const)
  const sure = new Map([...keys('sure'), ...own])
  const loose = new Map(keys('loose'))
  // "Date (dd/mm/yyyy)" is Date, and "#" is the game's number.
  const keyOf = (heading: string) =>
    heading.trim() === '#' ? 'no' : lettersOf(heading.replace(/[([].*/s, ''))
  return {
    sureOf: (heading: string) => sure.get(keyOf(heading)),
    anyOf: (heading: string) => sure.get(keyOf(heading)) ?? loose.get(keyOf(heading)),
  }
}
