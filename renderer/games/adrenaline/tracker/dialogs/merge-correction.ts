import { isEqual } from '@shared/core/is-equal'
import { mergeChanges } from '@shared/core/merge-changes'
import { KILLSHOT_SPACE, type Board } from '@shared/games/adrenaline/data/board'

// Phones play on while a board or the track is being corrected. Tokens have no ids, so
// `mergeChanges` alone would let the correction replace the ones that a phone has just added.

const startsWith = <Token>(row: Token[], start: Token[]) =>
  isEqual(row.slice(0, start.length), start)

/** A row of tokens with both the correction and what was played since it was opened. */
export function mergeTokens<Token>(opened: Token[], edited: Token[], current: Token[]): Token[] {
  // The correction itself has just been saved, or a phone has entered the very same tokens.
  if (isEqual(edited, current)) return current
  if (startsWith(current, opened)) return [...edited, ...current.slice(opened.length)]
  if (startsWith(edited, opened)) return [...current, ...edited.slice(opened.length)]
  return edited
}

export function mergeBoard(opened: Board, edited: Board, current: Board): Board {
  const marks = current.marks.map(
    (count, seat) => mergeChanges(opened.marks[seat], edited.marks[seat], count) ?? count,
  )
  // Once the board has been scored, the damage that was being corrected is no longer on it.
  const isScored = current.deaths > opened.deaths
  const damage = isScored
    ? current.damage
    : mergeTokens(opened.damage, edited.damage, current.damage).slice(0, KILLSHOT_SPACE + 1)
  return { ...mergeChanges(opened, edited, current), marks, damage }
}
