import { listed, plural } from '@shared/core/words'
import type { Board } from '@shared/games/adrenaline/data/board'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'

/** All that a board's picture shows, for a screen reader. */
export function describeBoard(board: Board, cast: CharacterId[]): string {
  const name = (seat: number) => CHARACTERS[cast[seat] ?? 'echo'].name
  const marks = board.marks.flatMap((held, seat) =>
    held ? `${plural(held, 'mark')} from ${name(seat)}` : [],
  )
  return [
    board.damage.length
      ? `${board.damage.length} damage: ${board.damage.map(name).join(', ')}`
      : 'No damage',
    listed(marks),
    `Killshot at ${board.killshotAt}`,
    board.flipped ? 'Flipped' : plural(board.deaths, 'skull'),
  ]
    .filter(Boolean)
    .join('. ')
}

/** The ability tokens on a board: "poison", "overload ×2". */
export const tokenLabels = (board: Board, cast: CharacterId[]): string[] =>
  board.tokens.flatMap((held, owner) =>
    held
      ? `${CHARACTERS[cast[owner] ?? 'echo'].tokens?.name ?? 'token'}${held > 1 ? ` ×${held}` : ''}`
      : [],
  )
