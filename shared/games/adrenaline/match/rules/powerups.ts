import { isEqual } from '../../../../core/is-equal'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { Cube } from '../../data/weapons'
import type { CommandOf, Context, Payment } from '../commands'
import { gearOf, nameOf, powerupCount } from '../lookups'
import type { Arena, Gear, LastHit } from '../state'
import { hitAsPart, type Hit } from './attack'

/** The colours in a stock, the one held most first. A command that names none spends that one. */
export const coloursIn = (stock: Gear['ammo']): Cube[] =>
  Cube.options.filter((colour) => stock[colour]).sort((a, b) => stock[b] - stock[a])

/** What could pay for a Scope, once the card itself has been played. */
export function paymentsFor({ ammo, powerups }: Gear, card: Cube | undefined): Payment[] {
  const others = card ? { ...powerups, [card]: powerups[card] - 1 } : powerups
  return [
    ...coloursIn(ammo).map((colour) => ({ from: 'ammo' as const, colour })),
    ...coloursIn(others).map((colour) => ({ from: 'powerups' as const, colour })),
  ]
}

export const paymentName = ({ from, colour }: Payment): string =>
  `a ${colour} ${from === 'ammo' ? 'cube' : 'powerup'}`

function whyNotPlayCard(state: Arena, seat: number, card: Cube | undefined): Objection {
  if (!card || !state.tracksGear || gearOf(state, seat).powerups[card]) return null
  return impossible(`${nameOf(state, seat)} has no ${card} powerup.`)
}

/** Takes the card out of a hand that is tracked. */
function playCard(state: Arena, seat: number, chosen: Cube | undefined): void {
  const { powerups } = gearOf(state, seat)
  const card = chosen ?? coloursIn(powerups)[0]
  if (state.tracksGear && card) powerups[card] -= 1
}

/** The attacker, if this shot damaged this board. */
const damagerIn = (shot: LastHit | null, seat: number): number | undefined =>
  shot?.hits.some((one) => one.seat === seat && one.isDamaged) ? shot.attacker : undefined

const damagerOf = (state: Arena, seat: number) => damagerIn(state.table.lastHit, seat)

/** The shot that a Tagback would answer. A turn's last can still be answered until the next attack. */
export function shotToAnswer({ table, lastTurn }: Arena): LastHit | null {
  const isOvertaken = lastTurn?.since.some((one) => one.type === 'attack' && one.joins !== 'aside')
  return table.lastHit ?? (lastTurn && !isOvertaken ? lastTurn.table.lastHit : null)
}

const notDamaged = (state: Arena, seat: number) =>
  impossible(`${nameOf(state, seat)} has not just been damaged.`)

export function whyNotScope(state: Arena, command: Omit<CommandOf<'scope'>, 'type'>): Objection {
  const { seat, powerup, payment } = command
  const attacker = damagerOf(state, seat)
  if (attacker === undefined) return notDamaged(state, seat)
  if (!state.tracksGear) return null
  const gear = gearOf(state, attacker)
  const card = powerup ?? coloursIn(gear.powerups)[0]
  const payments = paymentsFor(gear, card)
  if (payment && !payments.some((one) => isEqual(one, payment))) {
    return impossible(`${nameOf(state, attacker)} cannot pay with ${paymentName(payment)}.`)
  }
  if (card && payments.length) return whyNotPlayCard(state, attacker, card)
  return (
    whyNotPlayCard(state, attacker, card) ??
    refuse('Targeting Scope', 'It takes the powerup itself, and one cube of any colour.')
  )
}

/** Targeting Scope: 1 more damage in the same shot, for a cube of any colour. */
export function scope(state: Arena, command: CommandOf<'scope'>, context: Context): Outcome {
  const { seat } = command
  const refusal = upheld(context, whyNotScope(state, command))
  const attacker = damagerOf(state, seat)
  if (refusal || attacker === undefined) return refusal ?? notDamaged(state, seat)
  const gear = gearOf(state, attacker)
  playCard(state, attacker, command.powerup)
  const payment = state.tracksGear && (command.payment ?? paymentsFor(gear, undefined)[0])
  if (payment) gear[payment.from][payment.colour] -= 1
  const paid = payment ? `, for ${paymentName(payment)},` : ''
  const result = hitAsPart(state, attacker, { targets: [seat], damage: 1, marks: 0, joins: 'same' })
  return done(`${nameOf(state, attacker)} uses a Targeting Scope${paid} on ${result}`)
}

export function whyNotTagBack(
  state: Arena,
  command: Omit<CommandOf<'tagback'>, 'type'>,
): Objection {
  const { seat, powerup } = command
  if (damagerIn(shotToAnswer(state), seat) === undefined) return notDamaged(state, seat)
  const missing = whyNotPlayCard(state, seat, powerup)
  if (missing || !state.tracksGear || powerupCount(gearOf(state, seat))) return missing
  return refuse('Tagback Grenade', `${nameOf(state, seat)} holds no powerup.`)
}

/** Tagback Grenade: whoever was damaged gives the attacker a mark. */
export function tagBack(state: Arena, command: CommandOf<'tagback'>, context: Context): Outcome {
  const { seat } = command
  const refusal = upheld(context, whyNotTagBack(state, command))
  const attacker = damagerIn(shotToAnswer(state), seat)
  if (refusal || attacker === undefined) return refusal ?? notDamaged(state, seat)
  playCard(state, seat, command.powerup)
  const mark: Hit = { targets: [attacker], damage: 0, marks: 1, joins: 'aside' }
  return done(`${nameOf(state, seat)} throws a Tagback Grenade at ${hitAsPart(state, seat, mark)}`)
}
