import { computed, shallowReactive, watch } from 'vue'
import { offers } from '@shared/games/adrenaline/match/offers/hit'
import { activeSeat, nameOf } from '@shared/games/adrenaline/match/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useMatch } from '@renderer/kit/use-match'
import { shareWithin } from '@renderer/ui/share-within'

/** The match on show, with what nearly every part of the tracker asks of it. */
function createArena() {
  const tracked = useMatch<Adrenaline>()
  const { state } = tracked
  const characters = () => state.value.fighters.map(({ character }) => character)
  const cast = shallowReactive(characters())
  watch(characters, (next) => Object.assign(cast, next), { flush: 'sync' })
  return {
    ...tracked,
    offers: computed(() => offers(state.value)),
    active: computed(() => activeSeat(state.value)),
    showsGear: computed(() => {
      const { tracksGear, tracking, table } = state.value
      return tracksGear && tracking === 'hits' && !table.isOver
    }),
    /** Each seat's character. It stays the same list, so that a hit redraws nothing that reads it. */
    cast,
    name: (seat: number) => nameOf(state.value, seat),
  }
}

export const [provideArena, useArena] = shareWithin(createArena)
