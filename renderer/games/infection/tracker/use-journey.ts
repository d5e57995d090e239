import { computed, ref, shallowRef, watch } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { IdeaTable } from '@shared/games/infection/data/idea'
import type { Command, CommandOf, DieRef } from '@shared/games/infection/match/commands'
import { nameOf } from '@shared/games/infection/match/lookups'
import { rerollOffers } from '@shared/games/infection/match/offers/dice'
import { isInFight } from '@shared/games/infection/match/state'
import type { Infection } from '@shared/games/infection/types'
import { usePreference } from '@renderer/kit/preference'
import { useMatch } from '@renderer/kit/use-match'
import { shareWithin } from '@renderer/ui/share-within'
import { useSubmit } from './use-submit'

export type Dialog =
  | { name: 'forces' | 'infected' | 'newcomer' | 'attendance' | 'recap-line' | 'recap' | 'test' }
  | { name: 'stranger'; text?: string }
  | { name: 'idea'; table: IdeaTable | 'stage' }
  | { name: 'arrival'; command: CommandOf<'arrive'> }
  | { name: 'stage'; index: number }
  | { name: 'survivor' | 'sheet'; id: string }
  | { name: 'revelation'; id?: string; shielded?: boolean }
  | { name: 'reroll'; die?: DieRef }

function createJourney() {
  const match = useMatch<Infection>()
  const dialog = shallowRef<Dialog | null>(null)
  const { state } = match
  const take = ({ command }: Offer<Command>) => match.play(command)
  const isByHand = ref(false)
  watch(state, () => (isByHand.value = false))
  return {
    ...match,
    dialog,
    /** Whether the Infected's own controls are out for one move, in place of Safehouse's proposal. */
    isByHand,
    submit: useSubmit(match),
    take,
    /** An offer as an item of a menu or of a list of buttons. */
    itemOf: <One extends Offer<Command>>(offer: One) => ({ ...offer, run: () => take(offer) }),
    dice: computed(() => rerollOffers(state.value)),
    /** Whether a Round with real dice goes without roll-offs, and without asking the Infected. */
    isBrisk: usePreference('infection-brisk', false),
    /** The state, but null between Fights. */
    fighting: computed(() => (isInFight(state.value) ? state.value : null)),
    name: (id: string | null) => nameOf(state.value, id),
    open: (next: Dialog) => void (dialog.value = next),
    close: () => void (dialog.value = null),
  }
}

/** The journey on show and the tracker's one open dialog, for every panel in it. */
export const [provideJourney, useJourney] = shareWithin(createJourney)
