import { describeItem, KIT_ITEMS, KIT_NAMES } from '@shared/games/infection/roster/items'
import type { SurvivorSheet } from '@shared/games/infection/roster/sheet'

export interface TickLine {
  text: string
  isTicked?: boolean
}

/** All but the weapons. As on screen, a ticked box means that it is carried. */
export const carriedLines = (
  sheet: SurvivorSheet | undefined,
  wordItem = describeItem,
): TickLine[] => [
  ...KIT_ITEMS.map((item) => ({ text: KIT_NAMES[item], isTicked: sheet?.[item] })),
  ...(sheet?.items ?? []).map((item) => ({ text: wordItem(item), isTicked: true })),
]

export const goalLines = (sheet?: SurvivorSheet): TickLine[] =>
  (sheet?.goals ?? []).map(({ text, status }) =>
    status === 'open' ? { text } : { text: `${text} (${status})`, isTicked: true },
  )

export const secretLines = (sheet?: SurvivorSheet): TickLine[] =>
  (sheet?.secrets ?? []).map(({ text, told }) =>
    told ? { text: `${text} (told)`, isTicked: true } : { text },
  )
