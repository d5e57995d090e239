import { corrected, done, impossible, stale, type Outcome } from '../../../../../core/outcome'
import { listed } from '../../../../../core/words'
import { isStandIn } from '../../../data/cards'
import { grabCost } from '../../../data/weapons'
import { pay } from '../ammo'
import { ofSeat } from '../../../data/board'
import type { CommandOf } from '../../commands'
import { gearOf, nameOf, type Arena, type Fighter } from '../../state'

type Cards = Pick<Fighter, 'character' | 'ability' | 'ownWeapon'>

const cardsOf = ({ character, ability, ownWeapon }: Cards): Cards => ({
  character,
  ability,
  ownWeapon,
})
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)

/** Ability tokens are their character's, so those that a seat has put out go with a change. */
function recast(state: Arena, seat: number, cards: Cards): void {
  Object.assign(ofSeat(state.fighters, seat), cards)
  for (const board of state.table.boards) board.tokens[seat] = 0
}

/** A stand-in was preloaded for nothing, so the real card's second cube is paid now. */
function takeCards(state: Arena, seat: number, was: Cards, { ability, ownWeapon }: Cards): Outcome {
  const names = [
    !isSame(ability, was.ability) && ability?.name,
    !isSame(ownWeapon, was.ownWeapon) && ownWeapon?.name,
  ]
  const owed = was.ownWeapon && isStandIn(was.ownWeapon) ? grabCost(ownWeapon?.reload ?? []) : []
  const paid = owed.length ? `, preloaded ${pay(gearOf(state, seat), owed, false)}` : ''
  Object.assign(ofSeat(state.fighters, seat), { ability, ownWeapon })
  return done(
    `${nameOf(state, seat)} now plays with ${listed(names.filter((name) => typeof name === 'string'))}${paid}`,
  )
}

/** Gives a seat its right cards, or its right character. Taking another seat's swaps the two. */
export function correctFighter(state: Arena, command: CommandOf<'correct-fighter'>): Outcome {
  const { seat, character, ability, ownWeapon } = command
  if (
    [ability, ownWeapon].some((card) =>
      card ? card.character !== character || !state.dlc : state.dlc,
    )
  ) {
    return impossible('Those are not that character’s cards for this match.')
  }
  const was = cardsOf(ofSeat(state.fighters, seat))
  if (isSame(was, cardsOf(command))) return stale()
  if (was.character === character) return takeCards(state, seat, was, command)
  const wasName = nameOf(state, seat)
  const other = state.fighters.findIndex((one) => one.character === character)
  recast(state, seat, cardsOf(command))
  if (other >= 0) recast(state, other, was)
  state.lastTurn = null
  return corrected(
    other >= 0
      ? `${wasName} and ${nameOf(state, seat)} change places`
      : `${wasName} is really ${nameOf(state, seat)}`,
  )
}
