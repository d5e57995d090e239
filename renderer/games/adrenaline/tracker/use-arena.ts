import { computed, shallowReactive, watch, type Component } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { activeSeat, nameOf, phaseOf } from '@shared/games/adrenaline/match/lookups'
import { isPossible } from '@shared/games/adrenaline/match/offers/checked'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useMatch } from '@renderer/kit/use-match'
import type { MenuItem } from '@renderer/ui/controls/menu-item'
import { shareWithin } from '@renderer/ui/share-within'

/** The match on show, with what nearly every part of the tracker asks of it. */
function createArena() {
  const tracked = useMatch<Adrenaline>()
  const { state } = tracked
  const characters = () => state.value.fighters.map(({ character }) => character)
  const cast = shallowReactive(characters())
  watch(characters, (next) => Object.assign(cast, next), { flush: 'sync' })
  const take = ({ command }: Offer<Command>) => tracked.play(command)
  return {
    ...tracked,
    take,
    /** An offer as a line of a menu. It is greyed out if not even the table could overrule it. */
    menuItem: (chosen: Offer<Command>, icon?: Component): MenuItem => ({
      label: chosen.label,
      icon,
      disabled: !isPossible(chosen),
      run: () => take(chosen),
    }),
    phase: computed(() => phaseOf(state.value)),
    active: computed(() => activeSeat(state.value)),
    showsGear: computed(() => state.value.tracksGear && phaseOf(state.value) === 'hits'),
    /** Each seat's character. The array is updated in place, so that a hit does not redraw its readers. */
    cast,
    name: (seat: number) => nameOf(state.value, seat),
  }
}

export const [provideArena, useArena] = shareWithin(createArena)
