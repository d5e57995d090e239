import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { Cube } from '../../data/weapons'
import type { CommandOf, Context } from '../commands'
import { gearOf, nameOf, powerupCount } from '../lookups'
import type { Arena, Gear } from '../state'
import { hitAsPart } from './attack'

// A Scope or a Tagback takes one tap, so it asks for no colour and spends the one held most.

function mostHeld(stock: Gear['ammo']): Cube | undefined {
  return Cube.options.filter((colour) => stock[colour]).sort((a, b) => stock[b] - stock[a])[0]
}

function spendOne(stock: Gear['ammo'], what: string): string | null {
  const colour = mostHeld(stock)
  if (colour) stock[colour] -= 1
  return colour ? `a ${colour} ${what}` : null
}

/** The attacker, if this turn's last shot damaged this board. */
function damagerOf({ table: { lastHit } }: Arena, seat: number): number | undefined {
  return lastHit?.hits.some((one) => one.seat === seat && one.isDamaged)
    ? lastHit.attacker
    : undefined
}

const notDamaged = (state: Arena, seat: number) =>
  impossible(`${nameOf(state, seat)} has not just been damaged.`)

export function whyNotScope(state: Arena, seat: number): Objection {
  const attacker = damagerOf(state, seat)
  if (attacker === undefined) return notDamaged(state, seat)
  const gear = gearOf(state, attacker)
  const powerups = powerupCount(gear)
  if (!state.tracksGear || powerups > 1 || (powerups && mostHeld(gear.ammo))) return null
  return refuse('Targeting Scope', 'It takes the powerup itself, and one cube of any colour.')
}

/** Targeting Scope: 1 more damage in the same shot, for a cube of any colour. */
export function scope(state: Arena, { seat }: CommandOf<'scope'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotScope(state, seat))
  const attacker = damagerOf(state, seat)
  if (refusal || attacker === undefined) return refusal ?? notDamaged(state, seat)
  const { ammo, powerups } = gearOf(state, attacker)
  if (state.tracksGear) spendOne(powerups, 'powerup')
  const paid = state.tracksGear && (spendOne(ammo, 'cube') ?? spendOne(powerups, 'powerup'))
  const result = hitAsPart(state, attacker, { targets: [seat], damage: 1, marks: 0, joins: 'same' })
  return done(
    `${nameOf(state, attacker)} uses a Targeting Scope${paid ? `, for ${paid},` : ''} on ${result}`,
  )
}

export function whyNotTagBack(state: Arena, seat: number): Objection {
  if (damagerOf(state, seat) === undefined) return notDamaged(state, seat)
  if (!state.tracksGear || powerupCount(gearOf(state, seat))) return null
  return refuse('Tagback Grenade', `${nameOf(state, seat)} holds no powerup.`)
}

/** Tagback Grenade: whoever was damaged gives the attacker a mark. */
export function tagBack(state: Arena, { seat }: CommandOf<'tagback'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotTagBack(state, seat))
  const attacker = damagerOf(state, seat)
  if (refusal || attacker === undefined) return refusal ?? notDamaged(state, seat)
  if (state.tracksGear) spendOne(gearOf(state, seat).powerups, 'powerup')
  const result = hitAsPart(state, seat, {
    targets: [attacker],
    damage: 0,
    marks: 1,
    joins: 'aside',
  })
  return done(`${nameOf(state, seat)} throws a Tagback Grenade at ${result}`)
}
