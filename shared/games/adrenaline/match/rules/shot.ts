import { done, refuse, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import { listed } from '../../../../core/words'
import { MAX_MARKS } from '../../data/board'
import type { Effect } from '../../data/effect'
import type { Cube } from '../../data/weapons'
import type { CommandOf, Context, HeldId } from '../commands'
import { activeSeat, boardOf, effectsOf, gearOf, nameOf, weaponOf } from '../lookups'
import type { Arena } from '../state'
import { aimedGroups, impactsOf, whyNotAim } from './aiming'
import { pay, whyNotPay } from './ammo'
import { hitAsPart, whyNotTarget } from './attack'
import { changeBoards } from './board-commands'
import { spendPaidRush } from './rush'
import { whyNotEnterHits } from './tracking'
import { setLoaded, whyNotFire } from './weapons'

/** The most that a stored attack may deal. No board holds more. */
const MAX_DAMAGE = 12

export const costOf = (chosen: Effect[]): { extra: Cube[]; costsRush: boolean } => ({
  extra: chosen.flatMap(({ extra }) => extra),
  costsRush: chosen.some(({ costsRush }) => costsRush),
})

/** With ammo tracked, the weapon must be held and loaded, and its extra cubes at hand. */
export function whyNotAfford(state: Arena, weapon: HeldId, chosen: Effect[]): Objection {
  if (!state.tracksGear) return null
  const seat = activeSeat(state)
  return whyNotFire(state, seat, weapon) ?? whyNotPay(gearOf(state, seat), costOf(chosen).extra)
}

/** Every objection to a shot, not just the first, since the table may overrule some and not others. */
export function objectionsToShot(
  state: Arena,
  { weapon, effects: aimed }: CommandOf<'shot'>,
): (Objection | false)[] {
  const seat = activeSeat(state)
  const effects = effectsOf(state, seat, weapon)
  const targets = Object.values(aimed).flat(2)
  return [
    whyNotEnterHits(state),
    whyNotAim(effects, aimed),
    targets.includes(seat) && refuse('Damage', 'A player never damages or marks themself.'),
    whyNotTarget(state, targets),
    whyNotAfford(
      state,
      weapon,
      effects.filter(({ id }) => id in aimed),
    ),
  ]
}

/** Pays what the effects cost, and says what that was. */
function payFor(
  state: Arena,
  chosen: Effect[],
  { powerupsFirst }: CommandOf<'shot'>,
  context: Context,
): string {
  const seat = activeSeat(state)
  const { extra, costsRush } = costOf(chosen)
  const paid =
    state.tracksGear && extra.length ? [pay(gearOf(state, seat), extra, powerupsFirst)] : []
  if (costsRush) {
    const isPaid = !!state.table.rushesPaid
    if (!isPaid)
      changeBoards(state, { type: 'rush', purpose: 'weapon' }, { ...context, override: true })
    spendPaidRush(state)
    state.table.hasRushedShot = true
    paid.push(
      isPaid
        ? '(its rush is already paid)'
        : `with a rush (killshot at ${boardOf(state, seat).killshotAt})`,
    )
  }
  return paid.map((part) => ` ${part}`).join('')
}

/** One shot is one action: it is paid for, deals its damage and marks, and unloads the weapon. */
export function fireShot(state: Arena, command: CommandOf<'shot'>, context: Context): Outcome {
  const refusal = upheld(context, ...objectionsToShot(state, command))
  if (refusal) return refusal
  const { weapon, effects: aimed } = command
  const attacker = activeSeat(state)
  const effects = effectsOf(state, attacker, weapon)
  const chosen = effects.filter(({ id }) => id in aimed)
  const paid = payFor(state, chosen, command, context)

  const results = impactsOf(aimedGroups(effects, aimed)).map(({ seat, damage, marks }, index) =>
    hitAsPart(state, attacker, {
      targets: [seat],
      damage: Math.min(damage, MAX_DAMAGE),
      marks: Math.min(marks, MAX_MARKS),
      ...(index > 0 && { joins: 'same' }),
    }),
  )
  const gear = gearOf(state, attacker)
  if (state.tracksGear) setLoaded(state, attacker, weapon, false)
  if (weapon !== 'own' && gear.used[0] !== weapon) gear.used = [...new Set([weapon, ...gear.used])]

  const named = listed(chosen.filter(({ kind }) => kind !== 'basic').map(({ name }) => name))
  const fired = `${weaponOf(state, attacker, weapon).name}${named && ` with ${named}`}${paid}`
  return done(
    `${nameOf(state, attacker)} fires ${fired}${results.length ? ` at ${listed(results)}` : ''}`,
  )
}
