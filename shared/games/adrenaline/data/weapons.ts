import { z } from 'zod'
import { listed } from '../../../core/words'

export const Cube = z.enum(['red', 'blue', 'yellow'])
export type Cube = z.infer<typeof Cube>

const { red: R, blue: B, yellow: Y } = Cube.enum

/** The 21 weapons and their reload costs (reported). */
export const WEAPONS = {
  'lock-rifle': { name: 'Lock Rifle', reload: [B, B] },
  'machine-gun': { name: 'Machine Gun', reload: [B, R] },
  thor: { name: 'T.H.O.R.', reload: [B, R] },
  'plasma-gun': { name: 'Plasma Gun', reload: [B, Y] },
  whisper: { name: 'Whisper', reload: [B, B, Y] },
  electroscythe: { name: 'Electroscythe', reload: [B] },
  'tractor-beam': { name: 'Tractor Beam', reload: [B] },
  'vortex-cannon': { name: 'Vortex Cannon', reload: [R, B] },
  furnace: { name: 'Furnace', reload: [R, B] },
  heatseeker: { name: 'Heatseeker', reload: [R, R, Y] },
  hellion: { name: 'Hellion', reload: [R, Y] },
  flamethrower: { name: 'Flamethrower', reload: [R] },
  'grenade-launcher': { name: 'Grenade Launcher', reload: [R] },
  'rocket-launcher': { name: 'Rocket Launcher', reload: [R, R] },
  railgun: { name: 'Railgun', reload: [Y, Y, B] },
  cyberblade: { name: 'Cyberblade', reload: [Y, R] },
  'zx-2': { name: 'ZX-2', reload: [Y, R] },
  shotgun: { name: 'Shotgun', reload: [Y, Y] },
  'power-glove': { name: 'Power Glove', reload: [Y, B] },
  shockwave: { name: 'Shockwave', reload: [Y] },
  sledgehammer: { name: 'Sledgehammer', reload: [Y] },
} satisfies Record<string, { name: string; reload: Cube[] }>

export const WeaponId = z.enum(Object.keys(WEAPONS) as (keyof typeof WEAPONS)[])
export type WeaponId = z.infer<typeof WeaponId>

// `localeCompare` would load the system's collation tables at every launch.
export const WEAPONS_BY_NAME = [...WeaponId.options].sort((a, b) =>
  WEAPONS[a].name.toLowerCase() < WEAPONS[b].name.toLowerCase() ? -1 : 1,
)

/** A weapon is grabbed, or preloaded, without its first cube. */
export const grabCost = (reload: readonly Cube[]): Cube[] => reload.slice(1)

/** "2 blue and 1 yellow" */
export function describeCubes(cubes: readonly Cube[]): string {
  const count = (colour: Cube) => cubes.filter((cube) => cube === colour).length
  return listed([...new Set(cubes)].map((colour) => `${count(colour)} ${colour}`)) || 'free'
}
