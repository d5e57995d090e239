import type { Offer } from '../../../../core/offer'
import { capitalised } from '../../../../core/words'
import { Cube, WEAPONS, WEAPONS_BY_NAME } from '../../data/weapons'
import type { Command, CommandOf, HeldId } from '../commands'
import {
  activeSeat,
  gearOf,
  hasTheTurn,
  lastSeat,
  phaseOf,
  powerupCount,
  weaponOf,
} from '../lookups'
import { whyNotChangeStock } from '../rules/ammo'
import { whyNotCorrectWeapon } from '../rules/corrections/by-hand'
import { reloadableWeapons, whyNotFire, whyNotReload } from '../rules/weapons'
import type { Arena } from '../state'
import { checked } from './checked'

/** With ammo untracked, any weapon can be fired. */
export const EVERY_WEAPON = WEAPONS_BY_NAME.map((id) => ({ id, label: WEAPONS[id].name }))

/** A player's weapons: those held or, with ammo untracked, the last few that they fired. */
export function weaponOffers(state: Arena, seat = activeSeat(state)) {
  const { weapons, used } = gearOf(state, seat)
  const remembered: HeldId[] = [...(state.dlc ? ['own' as const] : []), ...used.slice(0, 3)]
  const shown = state.tracksGear ? weapons : remembered.map((id) => ({ id, loaded: true }))
  return shown.map(({ id, loaded }) => {
    const { name, reload } = weaponOf(state, seat, id)
    const toggle: Offer<Command> = loaded
      ? checked(
          state,
          `Unload ${name}`,
          { type: 'fire', seat, weapon: id },
          whyNotFire(state, seat, id),
        )
      : reloadOffer(state, `Reload ${name}`, seat, id)
    /** `toggle` unloads or reloads the weapon. It is null while ammo is not tracked. */
    return { id, loaded, name, reload, toggle: state.tracksGear ? toggle : null }
  })
}
export type WeaponOffer = ReturnType<typeof weaponOffers>[number]

function reloadOffer(
  state: Arena,
  label: string,
  seat: number,
  weapon: HeldId,
  powerupsFirst = false,
) {
  const command = { type: 'reload', seat, weapon, powerupsFirst } as const
  return checked(state, label, command, whyNotReload(state, seat, weapon))
}

/** The rarer things to do with a held weapon. */
export function weaponMenuOffers(state: Arena, seat: number, { id, loaded }: WeaponOffer) {
  function correction(words: string, to: CommandOf<'retype-weapon'>['to']) {
    const command = { type: 'retype-weapon', seat, weapon: id, to } as const
    return checked(state, `Correct: it is ${words}`, command, whyNotCorrectWeapon(state, command))
  }
  const other = loaded ? 'unloaded' : 'loaded'
  return [
    reloadOffer(state, 'Reload, with powerups first', seat, id, true),
    correction(other, other),
    correction('not held', 'gone'),
  ]
}

/** The reloads that the last player forgot, and can still pay. */
export function lateReloadOffers(state: Arena) {
  const seat = lastSeat(state)
  if (seat === null || phaseOf(state) !== 'hits') return []
  return reloadableWeapons(state, seat).map(({ id, name, reload }) => ({
    ...reloadOffer(state, `Late reload: ${name}`, seat, id),
    cost: reload,
  }))
}

/** Taking or spending one cube or powerup, for each colour. */
export function stockOffers(state: Arena, seat: number, type: 'cube' | 'powerup') {
  const isCube = type === 'cube'
  return Cube.options.map((colour) => {
    const held = gearOf(state, seat)[isCube ? 'ammo' : 'powerups'][colour]
    function change(label: string, by: 1 | -1) {
      const command = { type, seat, colour, by }
      return checked(state, label, command, whyNotChangeStock(state, command))
    }
    return {
      colour,
      held,
      gain: change(isCube ? `Take a ${colour} cube` : `Draw ${colour}`, 1),
      spend: change(isCube ? `Spend a ${colour} cube` : `Spend ${colour} (${held} held)`, -1),
    }
  })
}

/** Every hand starts empty in the app, so the powerup kept from the first spawn has to be entered. */
export function keptPowerupOffers(state: Arena, seat: number): Offer<Command>[] {
  const isFirstTurn = hasTheTurn(state, seat) && state.table.turn < state.fighters.length
  if (!state.tracksGear || !isFirstTurn || powerupCount(gearOf(state, seat))) return []
  return stockOffers(state, seat, 'powerup').map(({ colour, gain }) => ({
    ...gain,
    label: capitalised(colour),
  }))
}
