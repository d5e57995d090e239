import type { Card } from '../data/card'
import { effectiveTraits, traitText, type Faces } from '../data/traits'
import { armsText, type Weapon } from '../data/weapons'
import { veteranMarks, type Veteran } from '../hold-out/advances'
import { diceLine, diceTotals } from '../roster/summary'
import { miniatureName, shownNumber, type Numbered } from '../roster/team'
import type { Rulings } from '../rulings'

interface Armed {
  miniature: Veteran & Numbered & { nickname: string; photo?: string }
  /** Its card, changed by its own advances and scars. */
  card: Card
  held: Weapon[]
}

/** One miniature in full: its dice, and each trait of its card and its weapons spelt out. */
export function fullProfile({ miniature, card, held }: Armed, faces: Faces, rulings: Rulings) {
  const { shots, melee } = diceTotals(card, held, rulings)
  const traits = [
    ...effectiveTraits(card.traits),
    ...[...shots, melee].flatMap((arm) => arm.traits),
  ]
  const distinct = new Map(traits.map((trait) => [trait.label, traitText(trait, faces)]))
  return {
    number: miniature.number,
    shown: shownNumber(miniature),
    name: miniatureName(miniature, card),
    ...(miniature.photo && { photo: miniature.photo }),
    held,
    arms: armsText(held) || 'Unarmed',
    dice: [`Move ${card.move}″`, diceLine(card, held, rulings), ...veteranMarks(miniature)].join(
      ' · ',
    ),
    traits: [...distinct].map(([title, text]) => ({ title, text })),
  }
}

export type FullProfile = ReturnType<typeof fullProfile>
