import { computed, reactive } from 'vue'
import { z } from 'zod'
import { Damage, isOverkilled, Seat } from '@shared/games/adrenaline/data/board'
import { readingOffers } from '@shared/games/adrenaline/match/offers/hit'
import { boardOf } from '@shared/games/adrenaline/match/state'
import { useDraft } from '@renderer/kit/use-draft'
import { refsOf } from '@renderer/ui/fields/fields'
import { shareWithin } from '@renderer/ui/share-within'
import { useArena } from './use-arena'

const Reading = z.object({ victim: Seat.nullable(), damage: Damage, saysOverkill: z.boolean() })
type Reading = z.infer<typeof Reading>
const noReading = (): Reading => ({ victim: null, damage: [], saysOverkill: false })

/** A board being read off the table, token by token: at a killshot, or for final scoring. */
function createTokenEntry() {
  const { state, play } = useArena()
  const { victim, damage, saysOverkill } = refsOf(
    useDraft('reading', noReading, Reading, { kind: 'field', dependsOn: 'match' }).value,
  )
  /** Null while no board is being read. */
  const offered = computed(() =>
    victim.value === null
      ? null
      : readingOffers(state.value, victim.value, damage.value, saysOverkill.value),
  )

  function open(seat: number | null) {
    const board = seat === null ? null : boardOf(state.value, seat)
    victim.value = seat
    damage.value = [...(board?.damage ?? [])]
    saysOverkill.value = !!board && isOverkilled(board)
  }

  function add(seat: number) {
    if (offered.value?.hasRoom && offered.value.opponents.includes(seat)) damage.value.push(seat)
  }

  async function submit(endsTurn: boolean) {
    if (victim.value === null || !offered.value) return
    const { board, overkill } = offered.value
    const { table } = state.value
    const seat = victim.value
    const isSaved = await play(
      table.isOver
        ? { type: 'retype', seat, board }
        : {
            type: 'killshot',
            turn: table.turn,
            victim: seat,
            damage: damage.value,
            overkill,
            endsTurn,
          },
    )
    if (isSaved) open(null)
  }

  return reactive({ victim, damage, saysOverkill, offered, open, add, submit })
}

export const [provideTokenEntry, useTokenEntry] = shareWithin(createTokenEntry)
