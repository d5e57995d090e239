import { computed, reactive } from 'vue'
import { z } from 'zod'
import type { Offer } from '@shared/core/offer'
import { isOverkilled } from '@shared/games/adrenaline/data/board'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { boardOf } from '@shared/games/adrenaline/match/lookups'
import { Reading, readingOffers } from '@shared/games/adrenaline/match/offers/killshot'
import { useDraft } from '@renderer/kit/use-draft'
import { refsOf } from '@renderer/ui/fields/fields'
import { shareWithin } from '@renderer/ui/share-within'
import { useArena } from './use-arena'

const ReadingForm = z.object({ board: Reading.nullable() })

/** A board being read off the table, token by token: at a killshot, or for final scoring. */
function createReading() {
  const { state, take } = useArena()
  const { board } = refsOf(
    useDraft<z.infer<typeof ReadingForm>>('reading', () => ({ board: null }), ReadingForm, {
      kind: 'field',
      dependsOn: 'match',
    }).value,
  )
  const offers = computed(() => board.value && readingOffers(state.value, board.value))

  function open(victim: number) {
    const stored = boardOf(state.value, victim)
    board.value = { victim, damage: [...stored.damage], saysOverkill: isOverkilled(stored) }
  }
  const close = () => void (board.value = null)

  function add(seat: number) {
    if (offers.value?.hasRoom && offers.value.opponents.includes(seat))
      board.value?.damage.push(seat)
  }
  const save = async (chosen: Offer<Command>) => (await take(chosen)) && close()

  return reactive({ board, offers, open, close, add, save })
}

export const [provideReading, useReading] = shareWithin(createReading)
