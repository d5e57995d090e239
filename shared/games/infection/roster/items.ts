import { z } from 'zod'
import { Carried } from '../data/weapons'
import { StoryItem, SurvivorSheet } from './sheet'

export const KIT_ITEMS = ['firstAid', 'painkillers'] as const

/** Anything that a Survivor can find, carry and hand over. */
export const Find = z.union([z.enum(KIT_ITEMS), Carried, StoryItem])
export type Find = z.infer<typeof Find>

/** The part of a sheet that is gained and spent. During a journey it belongs to that journey. */
export const Kit = SurvivorSheet.pick({
  weapons: true,
  mainWeaponId: true,
  firstAid: true,
  painkillers: true,
  items: true,
  slots: true,
})
export type Kit = z.infer<typeof Kit>

export function kitOf({ weapons, mainWeaponId, firstAid, painkillers, items, slots }: Kit): Kit {
  return { weapons: [...weapons], mainWeaponId, firstAid, painkillers, items: [...items], slots }
}

export const KIT_NAMES = { firstAid: 'First Aid kit', painkillers: 'Painkillers' }

export const isWeapon = (found: Find): found is Carried =>
  typeof found !== 'string' && 'card' in found

export function findName(found: Find): string {
  if (typeof found === 'string') return KIT_NAMES[found]
  return isWeapon(found) ? found.card.name : found.name
}

/** "Van keys: the tag gives a bay number." */
export const describeItem = ({ name, about }: StoryItem): string =>
  about ? `${name}: ${about}` : name

export const findId = (found: Find): string => (typeof found === 'string' ? found : found.id)

export const itemsOf = (kit: Kit): Find[] => [
  ...kit.weapons,
  ...KIT_ITEMS.filter((item) => kit[item]),
  ...kit.items,
]

export const itemOf = (kit: Kit, id: string): Find | undefined =>
  itemsOf(kit).find((item) => findId(item) === id)

/** A sheet has one box for a First Aid kit, and one for Painkillers. */
export const hasRoomFor = (kit: Kit, found: Find): boolean => !itemOf(kit, findId(found))

export function putIn(kit: Kit, item: Find): void {
  if (typeof item === 'string') kit[item] = true
  else if (isWeapon(item)) kit.weapons.push(item)
  else kit.items.push(item)
}

export function takeOut(kit: Kit, item: Find): void {
  if (typeof item === 'string') return void (kit[item] = false)
  const list = isWeapon(item) ? kit.weapons : kit.items
  const index = list.findIndex(({ id }) => id === item.id)
  if (index >= 0) list.splice(index, 1)
  if (kit.mainWeaponId === item.id) kit.mainWeaponId = null
}

export const kitList = (kit: Kit): string =>
  itemsOf(kit)
    .map((item) => findName(item) + (findId(item) === kit.mainWeaponId ? ' (Main)' : ''))
    .join(', ')
