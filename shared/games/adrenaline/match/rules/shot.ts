import { done, refuse, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import { listed } from '../../../../core/words'
import { MAX_MARKS } from '../../data/board'
import type { Effect } from '../../data/effect'
import type { Cube } from '../../data/weapons'
import type { CommandOf, Context, HeldId } from '../commands'
import { activeSeat, boardOf, effectsOf, gearOf, nameOf, ofSeat, weaponOf } from '../lookups'
import type { Arena } from '../state'
import { aimedGroups, impactsOf, whyNotAim, type AimedGroup } from './aiming'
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
) {
  const seat = activeSeat(state)
  const { extra, costsRush } = costOf(chosen)
  const paid =
    state.tracksGear && extra.length ? ` ${pay(gearOf(state, seat), extra, powerupsFirst)}` : ''
  const rush: string[] = []
  if (costsRush) {
    const isPaid = !!state.table.rushesPaid
    if (!isPaid)
      changeBoards(state, { type: 'rush', purpose: 'weapon' }, { ...context, override: true })
    spendPaidRush(state)
    state.table.hasRushedShot = true
    rush.push(
      isPaid
        ? 'Its rush is already paid'
        : `It takes a rush: the killshot is at ${boardOf(state, seat).killshotAt}`,
    )
  }
  return { paid, rush }
}

/** Poisons the targets of each effect that does so, as far as the tokens last, and says whom. */
function poison(state: Arena, groups: AimedGroup[], context: Context): string[] {
  const owner = activeSeat(state)
  if (ofSeat(state.fighters, owner).character !== 'sprog') return []
  const names = groups
    .flatMap(({ effect, targets }) => (effect.poisons ? targets : []))
    .filter((target) => {
      const placing = { type: 'token', owner, target, by: 1 } as const
      return changeBoards(state, placing, { ...context, override: false }).ok
    })
    .map((target) => nameOf(state, target))
  return names.length ? [`${listed(names)} ${names.length > 1 ? 'are' : 'is'} poisoned`] : []
}

/** One shot is one action: it is paid for, deals its damage and marks, and unloads the weapon. */
export function fireShot(state: Arena, command: CommandOf<'shot'>, context: Context): Outcome {
  const refusal = upheld(context, ...objectionsToShot(state, command))
  if (refusal) return refusal
  const { weapon, effects: aimed } = command
  const attacker = activeSeat(state)
  const effects = effectsOf(state, attacker, weapon)
  const chosen = effects.filter(({ id }) => id in aimed)
  const { paid, rush } = payFor(state, chosen, command, context)

  const groups = aimedGroups(effects, aimed)
  const results = impactsOf(groups).map(({ seat, damage, marks }, index) =>
    hitAsPart(state, attacker, {
      targets: [seat],
      damage: Math.min(damage, MAX_DAMAGE),
      marks: Math.min(marks, MAX_MARKS),
      ...(index > 0 && { joins: 'same' }),
    }),
  )
  if (results.length && state.table.lastHit) state.table.lastHit.isNamed = true
  const poisoned = poison(state, groups, context)
  const gear = gearOf(state, attacker)
  if (state.tracksGear) setLoaded(state, attacker, weapon, false)
  if (weapon !== 'own' && gear.used[0] !== weapon) gear.used = [...new Set([weapon, ...gear.used])]

  const named = listed(chosen.filter(({ kind }) => kind !== 'basic').map(({ name }) => name))
  const fired = `${weaponOf(state, attacker, weapon).name}${named && ` with ${named}`}${paid}`
  const shot = `${nameOf(state, attacker)} fires ${fired}${results.length ? ` at ${listed(results)}` : ''}`
  return done([shot, ...poisoned, ...rush].join('. '))
}
