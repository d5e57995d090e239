import { LIMITS } from '../../../core/fields'
import { cardFields, differences, type Card, type Difference } from '../data/card'
import { readTrait } from '../data/traits'
import type { SheetCard } from './card-row'
import { traitOf, type Role, type SheetColumn } from './headings'
import { cardKey, type CardSheet } from './spreadsheet'

export interface ImportedCard {
  card: Card
  /** The user's own card that it replaces. */
  old?: Card
  status: 'new' | 'updated' | 'unchanged'
  changes: Difference[]
}

/** A tick column adds or removes only its own trait, so the card keeps its other traits. */
function withTicks(old: string[], ticked: string[], stated: SheetColumn[]): string[] {
  const ticks = stated.filter(({ role }) => role === 'tick')
  const named = ticks.map(({ heading }) => traitOf(heading) ?? heading)
  const stays = (trait: string) =>
    ticked.includes(trait) || !named.includes(readTrait(trait).name ?? trait)
  return [...new Set([...old.filter(stays), ...ticked])]
}

/** A column that the row lacks changes nothing. */
function updated(old: Card, read: SheetCard, stated: SheetColumn[]): Card {
  const from = (wanted: Role) => (stated.some(({ role }) => role === wanted) ? read : old)
  return {
    id: old.id,
    ...read,
    archetype: from('Archetype').archetype,
    shooting: from('Shooting').shooting,
    traits: from('Traits') === read ? read.traits : withTicks(old.traits, read.traits, stated),
    notes: from('Notes').notes,
  }
}

/** What importing would do to the user's own cards, which are matched on faction and title. */
export function planImport(
  sheet: CardSheet,
  own: readonly Card[],
  newId: () => string,
): ImportedCard[] {
  const known = new Map(own.map((card) => [cardKey(card), card]))
  return sheet.cards.map((read, index) => {
    const old = known.get(cardKey(read))
    if (!old) return { card: { id: newId(), ...read }, status: 'new', changes: [] }
    const card = updated(old, read, sheet.stated[index] ?? [])
    const changes = differences(cardFields(old), cardFields(card))
    return { card, old, changes, status: changes.length ? 'updated' : 'unchanged' }
  })
}

/** The characters to allow for the paths in a card's patch and in its inverse. */
const PATCH_LENGTH = 400

/**
 * The cards to save, in as few actions as will fit. An action is one line of the collection's file,
 * which holds each card twice, and the card that it replaces.
 */
export function importSteps(changing: ImportedCard[]): Card[][] {
  const steps: Card[][] = []
  let room = 0
  for (const { card, old = null } of changing) {
    const length = JSON.stringify([card, card, old]).length + PATCH_LENGTH
    if (length > room) {
      steps.push([])
      room = LIMITS.lineLength - LIMITS.notes
    }
    steps.at(-1)?.push(card)
    room -= length
  }
  return steps
}
