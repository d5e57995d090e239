import { total } from '@shared/core/total'
import type { Ability, OwnWeapon } from '@shared/games/adrenaline/data/cards'
import { wordsOn } from '../parts/card-words'

/** Fewer than fit on average, so that the guess errs toward more lines. */
const LETTERS_IN_A_LINE = 48

/** About how many lines a card's name and words take on a sheet. */
export function linesOn(card: Ability | OwnWeapon | null | undefined): number {
  const paragraphs = card ? [card.name, ...wordsOn(card).split('\n')] : []
  return total(paragraphs, ({ length }) => Math.ceil(length / LETTERS_IN_A_LINE) || 1)
}
