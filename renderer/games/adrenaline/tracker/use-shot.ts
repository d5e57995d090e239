import { computed, reactive, watch } from 'vue'
import { z } from 'zod'
import { isEqual } from '@shared/core/is-equal'
import type { HeldId } from '@shared/games/adrenaline/match/commands'
import { effectsOf } from '@shared/games/adrenaline/match/lookups'
import { Aiming, shotOffers, startAiming } from '@shared/games/adrenaline/match/offers/shot'
import { useDraft } from '@renderer/kit/use-draft'
import { refsOf } from '@renderer/ui/fields/fields'
import { shareWithin } from '@renderer/ui/share-within'
import { useArena } from './use-arena'

const ShotForm = z.object({ aiming: Aiming.nullable() })

/** A weapon being fired by name: its effects, then the boards hit. */
function createShot() {
  const { state, active, take } = useArena()
  const { aiming } = refsOf(
    useDraft<z.infer<typeof ShotForm>>('shot', () => ({ aiming: null }), ShotForm, {
      kind: 'field',
      dependsOn: 'match',
    }).value,
  )
  /** Null with no weapon in hand, or one whose effects are not typed in. */
  const offers = computed(() =>
    aiming.value && effectsOf(state.value, active.value, aiming.value.weapon).length
      ? shotOffers(state.value, aiming.value)
      : null,
  )

  const hold = (weapon: HeldId | null) => void (aiming.value = weapon && startAiming(weapon))
  // The aim is dropped when the boards change under it, as by Undo or by overruling this very shot.
  watch(
    () => state.value.table,
    (table, old) => isEqual(table, old) || hold(null),
  )

  async function fire() {
    if (!offers.value?.isAimed) return
    const shot = offers.value
    const aimed = aiming.value
    hold(null)
    if (!(await take(shot))) aiming.value = aimed
  }

  async function tap(seat: number) {
    const board = offers.value?.boards[seat]
    if (board) aiming.value = board.next
    if (board?.fires) await fire()
  }

  return reactive({ aiming, offers, hold, tap, fire })
}

export const [provideShot, useShot] = shareWithin(createShot)
