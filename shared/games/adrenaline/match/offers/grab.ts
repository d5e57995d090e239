import { z } from 'zod'
import { CUBE_TILES, POWERUP_TILES } from '../../data/tiles'
import {
  Cube,
  describeCubes,
  grabCost,
  WeaponId,
  WEAPONS,
  WEAPONS_BY_NAME,
} from '../../data/weapons'
import { activeSeat, gearOf, nameOf, powerupCount } from '../lookups'
import { hasRoomForPowerup, whyNotPay } from '../rules/ammo'
import { droppableWeapons, holderOf, whyNotGrab } from '../rules/weapons'
import type { Arena } from '../state'
import { checked } from './checked'

/** What is settled before a weapon is grabbed: which to drop, and how to pay. */
export const GrabChoice = z.object({ drop: WeaponId.nullable(), powerupsFirst: z.boolean() })
export type GrabChoice = z.infer<typeof GrabChoice>

/** Every weapon by name, with its cost and a note on what stands in the way of grabbing it. */
export function grabOffers(state: Arena, seat: number, choice: GrabChoice) {
  const gear = gearOf(state, seat)
  const weapons = WEAPONS_BY_NAME.map((weapon) => {
    const command = { type: 'grab', seat, weapon, ...choice } as const
    const cost = grabCost(WEAPONS[weapon].reload)
    const holder = holderOf(state, weapon)
    const price = whyNotPay(gear, cost) ? 'not enough ammo' : cost.length ? '' : 'free'
    return {
      ...checked(state, WEAPONS[weapon].name, command, whyNotGrab(state, command)),
      cost,
      note: holder === undefined ? price : `${nameOf(state, holder)} has it`,
    }
  })
  const drops = droppableWeapons(gear).map((id) => ({ value: id, label: WEAPONS[id].name }))
  return { weapons, drops, asksHowToPay: powerupCount(gear) > 0 }
}
export type GrabOffers = ReturnType<typeof grabOffers>

/** Every ammo tile, in a row for each powerup that it could draw. */
export function tileOffers(state: Arena) {
  function row(title: string, tiles: Cube[][], powerup: Cube | null) {
    const drawn = powerup ? `, and a ${powerup} powerup` : ''
    const offers = tiles.map((cubes) =>
      checked(state, describeCubes(cubes) + drawn, { type: 'tile', cubes, powerup }),
    )
    return { title, powerup, offers }
  }
  const withPowerup = hasRoomForPowerup(gearOf(state, activeSeat(state)))
    ? Cube.options.map((colour) =>
        row(`Two cubes, and the powerup drawn is ${colour}`, POWERUP_TILES, colour),
      )
    : [row('Two cubes, with no room for the powerup', POWERUP_TILES, null)]
  return [row('Three cubes', CUBE_TILES, null), ...withPowerup]
}
export type TileOffers = ReturnType<typeof tileOffers>
