import { isEqual } from '../../../../../core/is-equal'
import {
  corrected,
  done,
  impossible,
  stale,
  type Objection,
  type Outcome,
} from '../../../../../core/outcome'
import { listed } from '../../../../../core/words'
import { isStandIn, type Ability } from '../../../data/cards'
import { grabCost } from '../../../data/weapons'
import type { CommandOf } from '../../commands'
import { gearOf, nameOf, ofSeat } from '../../lookups'
import type { Arena, Fighter } from '../../state'
import { pay } from '../ammo'

type Cards = Pick<Fighter, 'character' | 'ability' | 'ownWeapon'>

const cardsOf = ({ character, ability, ownWeapon }: Cards): Cards => ({
  character,
  ability,
  ownWeapon,
})

/** Ability tokens belong to a character, so a change of character removes those that the seat placed. */
function changeCharacter(state: Arena, seat: number, cards: Cards): void {
  Object.assign(ofSeat(state.fighters, seat), cards)
  for (const board of state.table.boards) board.tokens[seat] = 0
}

/** Changes cards within a character. A stand-in was preloaded free, so the real card's cube is paid now. */
function takeCards(state: Arena, seat: number, was: Cards, { ability, ownWeapon }: Cards): Outcome {
  const names = [
    !isEqual(ability, was.ability) && ability?.name,
    !isEqual(ownWeapon, was.ownWeapon) && ownWeapon?.name,
  ]
  const owed = was.ownWeapon && isStandIn(was.ownWeapon) ? grabCost(ownWeapon?.reload ?? []) : []
  const paid = owed.length ? `, preloaded ${pay(gearOf(state, seat), owed, false)}` : ''
  Object.assign(ofSeat(state.fighters, seat), { ability, ownWeapon })
  return done(
    `${nameOf(state, seat)} now plays with ${listed(names.filter((name) => typeof name === 'string'))}${paid}`,
  )
}

export function whyNotCorrectFighter(
  state: Arena,
  command: CommandOf<'correct-fighter'>,
): Objection {
  const { seat, character, ability, ownWeapon } = command
  const isWrong = (card: Ability | null) =>
    card ? card.character !== character || !state.dlc : state.dlc
  if ([ability, ownWeapon].some(isWrong)) {
    return impossible('Those are not that character’s cards for this match.')
  }
  return isEqual(cardsOf(ofSeat(state.fighters, seat)), cardsOf(command)) ? stale() : null
}

/** Gives a seat its right cards, or its right character. Taking another seat's swaps the two. */
export function correctFighter(state: Arena, command: CommandOf<'correct-fighter'>): Outcome {
  const refusal = whyNotCorrectFighter(state, command)
  if (refusal) return refusal
  const { seat, character } = command
  const was = cardsOf(ofSeat(state.fighters, seat))
  if (was.character === character) return takeCards(state, seat, was, command)
  const wasName = nameOf(state, seat)
  const other = state.fighters.findIndex((one) => one.character === character)
  changeCharacter(state, seat, cardsOf(command))
  if (other >= 0) changeCharacter(state, other, was)
  state.lastTurn = null
  return corrected(
    other >= 0
      ? `${wasName} and ${nameOf(state, seat)} change places`
      : `${wasName} is really ${nameOf(state, seat)}`,
  )
}
