import { z } from 'zod'
import { pick, shuffle, type Random } from '../../../core/dice'
import { OwnWeaponIndex } from '../data/cards'
import { CharacterId } from '../data/characters'
import { ofSeat } from '../match/lookups'

/** An ability card, with the one of its two own weapons that was revealed. */
export const DealtCard = z.strictObject({ character: CharacterId, slot: OwnWeaponIndex })
export type DealtCard = z.infer<typeof DealtCard>

/** Echo comes with the DLC, but is dealt without it too if a sixth player needs a figure. */
const charactersFor = (players: number, dlc: boolean): CharacterId[] =>
  CharacterId.options.filter((id) => dlc || players > 5 || id !== 'echo')

/** Deals one more card than there are players, up to all six. */
export function deal(players: number, dlc: boolean, random: Random): DealtCard[] {
  return shuffle(charactersFor(players, dlc), random)
    .slice(0, players + 1)
    .map((character) => ({ character, slot: pick([0, 1] as const, random) }))
}

/** The cards on the table: one more than there are players, and any that someone has picked already. */
export function cardsOnOffer(
  pack: DealtCard[],
  players: number,
  dlc: boolean,
  picked: CharacterId[],
): DealtCard[] {
  const allowed = pack.filter(({ character }) => charactersFor(players, dlc).includes(character))
  const free = allowed.filter(({ character }) => !picked.includes(character))
  const shown = free.slice(0, players + 1 - (allowed.length - free.length))
  return allowed.filter((card) => shown.includes(card) || !free.includes(card))
}

/** The cards by seat. A pick is its player's, and whoever has none gets the next card that is free. */
export function cardsAsPicked(dealt: DealtCard[], picks: (DealtCard | undefined)[]): DealtCard[] {
  const free = dealt.filter(({ character }) => picks.every((pick) => pick?.character !== character))
  return picks.flatMap((pick) => pick ?? free.shift() ?? [])
}

/** No two seats share a character, so taking one that another seat has swaps their cards. */
export function withCard(cards: DealtCard[], seat: number, card: DealtCard): DealtCard[] {
  return cards.map((other, otherSeat) => {
    if (otherSeat === seat) return card
    return other.character === card.character ? ofSeat(cards, seat) : other
  })
}

/** The draft as the table display shows it. */
export interface DraftView {
  prompt: string
  cards: {
    character: CharacterId
    holder: string | null
    photo?: string
    lines: { name: string; text: string }[]
  }[]
}
