import { z } from 'zod'
import { Id } from '../../../core/fields'
import { isEqual } from '../../../core/is-equal'
import { plural } from '../../../core/words'
import { Find, findId, findName, itemOf, itemsOf, putIn, takeOut, type Kit } from './items'

/** How a Survivor's kit changed. What stayed the same is left out. */
export const KitChange = z.strictObject({
  lost: z.array(Find).max(100).exactOptional(),
  gained: z.array(Find).max(100).exactOptional(),
  mainWeaponId: Id.nullable().exactOptional(),
  /** Revelation slots gained or, below 0, spent. */
  slots: z.int().min(-99).max(99).exactOptional(),
})
export type KitChange = z.infer<typeof KitChange>

const onlyIn = (kit: Kit, other: Kit): Find[] =>
  itemsOf(kit).filter((item) => !isEqual(item, itemOf(other, findId(item))))

/** The difference between two kits, or null if there is none. */
export function kitChange(before: Kit, after: Kit): KitChange | null {
  const change: KitChange = {}
  const lost = onlyIn(before, after)
  const gained = onlyIn(after, before)
  if (lost.length) change.lost = lost
  if (gained.length) change.gained = gained
  const isMainNew = gained.some((item) => findId(item) === after.mainWeaponId)
  if (isMainNew || before.mainWeaponId !== after.mainWeaponId)
    change.mainWeaponId = after.mainWeaponId
  if (before.slots !== after.slots) change.slots = after.slots - before.slots
  return Object.keys(change).length ? change : null
}

/** Applies a change, and returns the names of whatever it removes that the kit did not have. */
export function changeKit(
  kit: Kit,
  { lost = [], gained = [], mainWeaponId, slots = 0 }: KitChange,
): string[] {
  const lacking = lost.filter((item) => !itemOf(kit, findId(item))).map(findName)
  for (const item of lost) takeOut(kit, item)
  for (const item of gained) if (!itemOf(kit, findId(item))) putIn(kit, item)
  if (mainWeaponId === null || (mainWeaponId && itemOf(kit, mainWeaponId)))
    kit.mainWeaponId = mainWeaponId
  const left = kit.slots + slots
  kit.slots = Math.min(99, Math.max(0, left))
  return left < 0 ? [...lacking, plural(-left, 'Revelation slot')] : lacking
}
