import { upheld } from '../../../../core/outcome'
import type { Effect } from '../../data/effect'
import { basicTargets, fits, slotsOf, takesOf, whyNotAim, type Slot } from '../rules/aiming'
import type { Aimed, CommandOf, HeldId } from '../commands'
import { forecast } from '../rules/damage'
import { costOf, objectionsToShot, whyNotAfford } from '../rules/shot'
import { activeSeat, boardOf, gearOf, isGone, seatsOf, type Arena } from '../state'
import { effectsOf, weaponOf } from '../rules/weapons'

/** A shot being tapped in. `next` goes on from a group that could have taken more targets. */
export interface Aiming {
  weapon: HeldId
  effects: string[]
  taps: (number | 'next')[]
}

/** A player's weapons: those held or, with ammo untracked, the last few that they fired. */
export function weaponOffers(state: Arena, seat = activeSeat(state)) {
  const { weapons, used } = gearOf(state, seat)
  const remembered: HeldId[] = [...(state.dlc ? ['own' as const] : []), ...used.slice(0, 3)]
  const listed = state.tracksGear ? weapons : remembered.map((id) => ({ id, loaded: true }))
  return listed.map(({ id, loaded }) => {
    const { name, reload } = weaponOf(state, seat, id)
    return { id, loaded, name, reload }
  })
}

/** The effects that are chosen once this one is tapped. */
export function toggledEffects(
  effects: Effect[],
  chosen: string[],
  { id, kind, after }: Effect,
): string[] {
  if (kind !== 'optional') return [id]
  const kept = effects.filter((one) => one.kind === 'optional' && chosen.includes(one.id))
  const others = chosen.includes(id)
    ? kept.filter((one) => one.id !== id && one.after !== id).map((one) => one.id)
    : [...kept.map((one) => one.id), id, ...(after ? [after] : [])]
  return [...new Set(['basic', ...others])]
}

/** Deals the taps out to the groups in order. `open` is the group that the next tap would go to. */
function dealOut(state: Arena, { weapon, effects: ids, taps }: Aiming) {
  const attacker = activeSeat(state)
  const effects = effectsOf(state, attacker, weapon)
  const slots = slotsOf(effects, Object.fromEntries(ids.map((id) => [id, []])))
  const rivals = seatsOf(state).filter((seat) => seat !== attacker && !isGone(state, seat))
  const waiting = [...taps]
  let open: { slot: Slot; candidates: number[]; isLast: boolean } | null = null

  for (const [index, slot] of slots.entries()) {
    const earlier = slots.slice(0, index)
    const basic = basicTargets(earlier)
    const { among } = slot.group
    // Nobody is asked for a target that can only be the basic one.
    if (among === 'with-basic' || (among === 'basic' && basic.length === 1)) slot.targets = basic
    for (;;) {
      const candidates = rivals.filter((seat) =>
        fits({ ...slot, targets: [...slot.targets, seat] }, earlier),
      )
      if (!candidates.length) break
      const tap = waiting.shift()
      if (tap === undefined) open = { slot, candidates, isLast: index === slots.length - 1 }
      if (tap === undefined || tap === 'next') break
      if (candidates.includes(tap)) slot.targets = [...slot.targets, tap]
    }
    if (open) break
  }
  const aimed: Aimed = Object.fromEntries(
    ids.map((id) => [
      id,
      slots.filter(({ effect }) => effect.id === id).map(({ targets }) => targets),
    ]),
  )
  return { effects, slots, open, aimed }
}

/** What each board would take. */
function forecastsOf(state: Arena, slots: Slot[]) {
  return takesOf(slots).map((take) => ({
    ...take,
    ...forecast(boardOf(state, take.seat), activeSeat(state), take.damage),
  }))
}

export function shotOffers(state: Arena, aiming: Aiming, powerupsFirst = false) {
  const { effects, slots, open, aimed } = dealOut(state, aiming)
  const command: CommandOf<'shot'> = {
    type: 'shot',
    weapon: aiming.weapon,
    effects: aimed,
    powerupsFirst,
  }
  const chosen = effects.filter(({ id }) => id in aimed)
  const picked = forecastsOf(state, slots)

  function boardOffer(seat: number) {
    const canAim = open?.candidates.includes(seat) ?? false
    const own = picked.find((take) => take.seat === seat)
    const ifAimed =
      canAim &&
      !own &&
      forecastsOf(state, dealOut(state, { ...aiming, taps: [...aiming.taps, seat] }).slots)
    return {
      canAim,
      isPicked: !!own,
      take: own ?? (ifAimed || []).find((one) => one.seat === seat) ?? null,
    }
  }

  return {
    command,
    cost: costOf(chosen),
    effects: effects.map((effect) => ({ effect, isChosen: chosen.includes(effect) })),
    /** What the next tap is for. Null once there is nothing left to aim. */
    open: open && {
      effect: open.slot.effect,
      group: open.slot.group,
      canGoOn: !open.isLast && open.slot.targets.length >= open.slot.group.least,
    },
    /** By seat: what a board takes if it is picked, or would take if it were. */
    boards: seatsOf(state).map(boardOffer),
    isAimed: !whyNotAim(effects, aimed),
    shortfall: whyNotAfford(state, aiming.weapon, chosen),
    objection: upheld({ override: false }, ...objectionsToShot(state, command)),
  }
}
export type ShotOffers = ReturnType<typeof shotOffers>
