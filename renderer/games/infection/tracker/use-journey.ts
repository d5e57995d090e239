import { computed, inject, provide, shallowRef, type InjectionKey, type ShallowRef } from 'vue'
import type { DieRef } from '@shared/games/infection/commands'
import { nameOf } from '@shared/games/infection/lookups'
import type { FightPlay } from '@shared/games/infection/state'
import type { Infection } from '@shared/games/infection/types'
import { useMatch } from '@renderer/campaign/use-match'

export type Dialog =
  | { name: 'forces' | 'infected' | 'newcomer' }
  | { name: 'stage'; index: number }
  | { name: 'survivor' | 'sheet'; id: string }
  | { name: 'revelation'; id?: string; shielded?: boolean }
  | { name: 'reroll'; die?: DieRef }

const DIALOG: InjectionKey<ShallowRef<Dialog | null>> = Symbol('dialog')

/** The tracker's one open dialog, which any panel below it may set. */
export function provideDialog(): ShallowRef<Dialog | null> {
  const dialog = shallowRef<Dialog | null>(null)
  provide(DIALOG, dialog)
  return dialog
}

export function useJourney() {
  const match = useMatch<Infection>()
  const dialog = inject(DIALOG, shallowRef(null))
  const table = computed(() => ({ state: match.state.value, rulings: match.rulings.value }))
  return {
    ...match,
    table,
    /** Null between Fights. */
    fighting: computed((): FightPlay | null => {
      const { fight } = match.state.value
      return fight && { ...table.value, fight }
    }),
    name: (id: string | null) => nameOf(match.state.value, id),
    open: (next: Dialog) => void (dialog.value = next),
    close: () => void (dialog.value = null),
  }
}
