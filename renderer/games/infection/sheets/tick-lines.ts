import { findName, isWeapon, itemsOf, KIT_NAMES } from '@shared/games/infection/roster/items'
import type { SurvivorSheet } from '@shared/games/infection/roster/sheet'

export interface TickLine {
  text: string
  isTicked?: boolean
}

/** All but the weapons. A blank sheet has the kit that everyone starts with. */
export function carriedLines(sheet?: SurvivorSheet): TickLine[] {
  if (!sheet) return [{ text: KIT_NAMES.firstAid }]
  return itemsOf(sheet)
    .filter((item) => !isWeapon(item))
    .map((item) => ({ text: findName(item) }))
}

export const goalLines = (sheet?: SurvivorSheet): TickLine[] =>
  (sheet?.goals ?? []).map(({ text, status }) =>
    status === 'open' ? { text } : { text: `${text} (${status})`, isTicked: true },
  )

export const secretLines = (sheet?: SurvivorSheet): TickLine[] =>
  (sheet?.secrets ?? []).map(({ text, told }) =>
    told ? { text: `${text} (told)`, isTicked: true } : { text },
  )
