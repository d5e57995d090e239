import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { total } from '../../../../core/total'
import { CHARACTERS } from '../../data/characters'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context } from '../commands'
import { activeSeat, boardOf, nameOf, ofSeat, seatsOf } from '../lookups'
import type { Arena } from '../state'
import { dealDamage } from './damage'

export const tokenKindOf = (state: Arena, owner: number) =>
  state.dlc ? CHARACTERS[ofSeat(state.fighters, owner).character].tokens : null

const tokensPlaced = (state: Arena, owner: number): number =>
  total(state.table.boards, (board) => ofSeat(board.tokens, owner))

type TokenMove = Omit<CommandOf<'token'>, 'type'>

/** A character has only so many ability tokens, and a board holds one poison at most. */
export function whyNotMoveToken(state: Arena, { owner, target, by }: TokenMove): Objection {
  const kind = tokenKindOf(state, owner)
  if (!kind) return impossible(`${nameOf(state, owner)} has no ability tokens.`)
  const held = ofSeat(boardOf(state, target).tokens, owner)
  const name = nameOf(state, target)
  if (by < 0) return held ? null : impossible(`${name} has no ${kind.name} token.`)
  if (tokensPlaced(state, owner) >= kind.supply) {
    return refuse(
      'Ability tokens',
      `All ${kind.supply} ${kind.name} tokens are out. Take one back first.`,
    )
  }
  if (held < kind.perTarget) return null
  return refuse('Venom', `${name} holds one ${kind.name} token at most.`)
}

/** Puts an ability token on a board, or takes one off. */
export function moveToken(state: Arena, command: CommandOf<'token'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotMoveToken(state, command))
  if (refusal) return refusal
  const { owner, target, by } = command
  const { tokens } = boardOf(state, target)
  tokens[owner] = ofSeat(tokens, owner) + by
  const token = `one ${tokenKindOf(state, owner)?.name} token`
  return done(`${nameOf(state, target)} ${by > 0 ? 'gets' : 'loses'} ${token}`)
}

const sprogSeat = (state: Arena) =>
  state.fighters.findIndex(({ character }) => character === 'sprog')

/** Whom Venom strikes as this turn ends, in turn order from Sprog. */
export function poisonedNow(state: Arena): number[] {
  const sprog = sprogSeat(state)
  if (!state.dlc || state.tracking !== 'hits' || sprog !== activeSeat(state)) return []
  return seatsOf(state)
    .map((step) => (sprog + step) % state.fighters.length)
    .filter((seat) => seat !== sprog && ofSeat(boardOf(state, seat).tokens, sprog) > 0)
}

/** Venom deals 1 damage to each poisoned character. Says what it did to each. */
export function applyVenom(state: Arena, rulings: Rulings): string[] {
  const converts = rulings['venom-marks'] === 'converts'
  return poisonedNow(state).map(
    (seat) => `${nameOf(state, seat)} (${dealDamage(state, sprogSeat(state), seat, 1, converts)})`,
  )
}

/** House rule: poison goes on respawning. */
export function curePoison(state: Arena, seat: number): void {
  const sprog = sprogSeat(state)
  if (sprog >= 0) boardOf(state, seat).tokens[sprog] = 0
}
