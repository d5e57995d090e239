import { byId } from '../../../../core/by-id'
import {
  done,
  impossible,
  refuse,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { grabCost, WEAPONS, type WeaponId } from '../../data/weapons'
import type { CommandOf, Context, HeldId } from '../commands'
import { activeSeat, gearOf, nameOf, seatsOf, weaponOf } from '../lookups'
import type { Arena, Gear } from '../state'
import { pay, whyNotPay } from './ammo'

const MAX_WEAPONS = 3

const heldWeapon = (state: Arena, seat: number, weapon: HeldId) =>
  byId(gearOf(state, seat).weapons, weapon)

export const holderOf = (state: Arena, weapon: HeldId): number | undefined =>
  seatsOf(state).find((seat) => heldWeapon(state, seat, weapon))

/** A player with 3 weapons must drop one of these to grab another. An own weapon does not count. */
export function droppableWeapons({ weapons }: Gear): WeaponId[] {
  const grabbed = weapons.flatMap(({ id }) => (id === 'own' ? [] : id))
  return grabbed.length >= MAX_WEAPONS ? grabbed : []
}

export const whyNotHeld = (state: Arena, seat: number, weapon: HeldId): Objection =>
  heldWeapon(state, seat, weapon)
    ? null
    : impossible(`${nameOf(state, seat)} does not hold that weapon.`)

export function setLoaded(state: Arena, seat: number, weapon: HeldId, loaded: boolean): void {
  const held = heldWeapon(state, seat, weapon)
  if (held) held.loaded = loaded
}

export function whyNotGrab(state: Arena, { seat, weapon, drop }: CommandOf<'grab'>): Objection {
  const gear = gearOf(state, seat)
  const who = nameOf(state, seat)
  const { name } = WEAPONS[weapon]
  const holder = holderOf(state, weapon)
  const mustDrop = droppableWeapons(gear).length > 0
  if (holder === seat) return impossible(`${who} has the ${name} already.`)
  if (drop && !heldWeapon(state, seat, drop)) {
    return impossible(`${who} has no ${WEAPONS[drop].name} to drop.`)
  }
  if (holder !== undefined) {
    return refuse('Weapons', `There is one ${name}, and ${nameOf(state, holder)} holds it.`)
  }
  if (mustDrop && !drop) {
    return refuse('Weapons', 'A player holds 3 weapons at most. Choose one to drop.')
  }
  const shortfall = whyNotPay(gear, grabCost(WEAPONS[weapon].reload))
  if (shortfall) return shortfall
  return drop && !mustDrop ? refuse('Weapons', 'A weapon is dropped only to take a fourth.') : null
}

/** A weapon is grabbed loaded, for its reload cost without the first cube. */
export function grab(state: Arena, command: CommandOf<'grab'>, context: Context): Outcome {
  const { seat, weapon, drop, powerupsFirst } = command
  const refusal = upheld(context, whyNotGrab(state, command))
  if (refusal) return refusal
  const gear = gearOf(state, seat)
  const paid = pay(gear, grabCost(WEAPONS[weapon].reload), powerupsFirst)
  const place = drop ? gear.weapons.findIndex(({ id }) => id === drop) : gear.weapons.length
  gear.weapons[place] = { id: weapon, loaded: true }
  state.grabbedIn = state.table.turn
  const dropping = drop ? `, dropping the ${WEAPONS[drop].name}` : ''
  return done(`${nameOf(state, seat)} grabs the ${WEAPONS[weapon].name} ${paid}${dropping}`)
}

export function whyNotFire(state: Arena, seat: number, weapon: HeldId): Objection {
  const held = heldWeapon(state, seat, weapon)
  if (!held || held.loaded) return whyNotHeld(state, seat, weapon)
  return refuse('Weapons', `${weaponOf(state, seat, weapon).name} is not loaded. Reload it first.`)
}

/** Only unloads a weapon, for a shot whose damage is then entered by hand. */
export function fire(state: Arena, { seat, weapon }: CommandOf<'fire'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotFire(state, seat, weapon))
  if (refusal) return refusal
  setLoaded(state, seat, weapon, false)
  return done(`${nameOf(state, seat)} fires ${weaponOf(state, seat, weapon).name}`)
}

export function whyNotReload(state: Arena, seat: number, weapon: HeldId): Objection {
  const { name, reload: cost } = weaponOf(state, seat, weapon)
  if (heldWeapon(state, seat, weapon)?.loaded) return impossible(`${name} is loaded already.`)
  return whyNotHeld(state, seat, weapon) ?? whyNotPay(gearOf(state, seat), cost)
}

/** Reloading takes the whole cost. One that was forgotten can be done in a later turn. */
export function reload(state: Arena, command: CommandOf<'reload'>, context: Context): Outcome {
  const { seat, weapon, powerupsFirst } = command
  const refusal = upheld(context, whyNotReload(state, seat, weapon))
  if (refusal) return refusal
  const { name, reload: cost } = weaponOf(state, seat, weapon)
  const paid = pay(gearOf(state, seat), cost, powerupsFirst)
  setLoaded(state, seat, weapon, true)
  const timing = seat === activeSeat(state) ? '' : ', late'
  return done(`${nameOf(state, seat)} reloads ${name} ${paid}${timing}`)
}

/** The weapons whose reload this player can pay, each taken alone. */
export const reloadableWeapons = (state: Arena, seat: number) =>
  gearOf(state, seat)
    .weapons.filter(({ id }) => state.tracksGear && !whyNotReload(state, seat, id))
    .map(({ id }) => ({ ...weaponOf(state, seat, id), id }))

export function whyNotReloadAll(state: Arena, weapons: HeldId[]): Objection {
  const seat = activeSeat(state)
  if (new Set(weapons).size < weapons.length) return impossible('A weapon is reloaded once.')
  const each = weapons.map((id) => whyNotReload(state, seat, id))
  const cost = weapons.flatMap((id) => weaponOf(state, seat, id).reload)
  return each.find((one) => one?.kind === 'impossible') ?? whyNotPay(gearOf(state, seat), cost)
}
