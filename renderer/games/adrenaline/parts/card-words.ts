import type { Ability, OwnWeapon } from '@shared/games/adrenaline/data/cards'
import { ownEffects } from '@shared/games/adrenaline/data/effect'
import { describeWeapon } from '@shared/games/adrenaline/data/weapon-words'

/** What a card says: its effects as sentences, then its text. */
export function wordsOn(card: Ability | OwnWeapon): string {
  const hasEffects = 'effects' in card && card.effects.length > 0
  const effects = hasEffects ? describeWeapon(card.reload, ownEffects(card.effects)) : ''
  return `${effects} ${card.text}`.trim()
}

export const OWN_WEAPON_OPTIONS = [
  { value: 0, label: 'First' },
  { value: 1, label: 'Second' },
] as const
