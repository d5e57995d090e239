import { describeWeapon } from '../data/weapons'
import { describeItem, KIT_NAMES } from '../roster/items'
import type { SurvivorSheet } from '../roster/sheet'
import { livingMembers, type RosterView } from '../roster/state'

/** A Survivor's sheet as its own player reads it, private parts and all. */
export function ownSheet(sheet: SurvivorSheet) {
  const { id, name, concept, fa, nfa, goals, secrets, notes, firstAid, painkillers } = sheet
  const weapons = sheet.weapons.map(({ id: weaponId, card }) => ({
    name: card.name + (weaponId === sheet.mainWeaponId ? ' (Main Weapon)' : ''),
    ratings: describeWeapon(card),
  }))
  const kit = [
    firstAid && KIT_NAMES.firstAid,
    painkillers && KIT_NAMES.painkillers,
    ...sheet.items.map(describeItem),
  ].filter((item) => item !== false)
  const { photo } = sheet
  return {
    id,
    name,
    ...(photo && { photo }),
    concept,
    fa,
    nfa,
    weapons,
    kit,
    goals,
    secrets,
    notes,
  }
}

export type OwnSheet = ReturnType<typeof ownSheet>

export const sheetFor = ({ roster }: RosterView, playerId: string): OwnSheet[] =>
  livingMembers(roster)
    .filter((member) => member.playerId === playerId)
    .map(ownSheet)
