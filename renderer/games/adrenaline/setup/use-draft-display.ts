import type { DraftView } from '@shared/games/adrenaline/roster/character-draft'
import { useSetupDisplay } from '@renderer/kit/use-setup-display'
import { useCards } from '../builder/use-cards'
import { wordsOn } from '../parts/card-words'
import type { useSetup } from './use-setup'

/** Shows the cards on offer, and who has which, on the table display. */
export function useDraftDisplay(wizard: ReturnType<typeof useSetup>): void {
  const { ability, ownWeapon } = useCards()
  useSetupDisplay((): DraftView => {
    const { method, options } = wizard.choices
    return {
      prompt: wizard.prompt,
      cards: (method === 'table' ? wizard.cards : wizard.dealt).map(({ character, slot }) => {
        const cards = options.dlc ? [ability(character), ownWeapon(character, slot)] : []
        return {
          character,
          holder: wizard.holderOf(character)?.name ?? null,
          photo: wizard.faceOn(character),
          lines: cards.map((card) => ({ name: card.name, text: wordsOn(card) })),
        }
      }),
    }
  })
}
