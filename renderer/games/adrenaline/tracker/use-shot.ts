import { computed, reactive, watch } from 'vue'
import { z } from 'zod'
import { Id } from '@shared/core/fields'
import type { Effect } from '@shared/games/adrenaline/data/effect'
import { Seat } from '@shared/games/adrenaline/data/board'
import { HeldId } from '@shared/games/adrenaline/match/commands'
import { shotOffers, toggledEffects } from '@shared/games/adrenaline/match/offers/shot'
import { effectsOf } from '@shared/games/adrenaline/match/rules/weapons'
import { useDraft } from '@renderer/kit/use-draft'
import { refsOf } from '@renderer/ui/fields/fields'
import { shareWithin } from '@renderer/ui/share-within'
import { useArena } from './use-arena'

const Entry = z.object({
  weapon: HeldId.nullable(),
  chosen: z.array(Id),
  taps: z.array(z.union([Seat, z.literal('next')])),
  powerupsFirst: z.boolean(),
})
type Entry = z.infer<typeof Entry>
const noShot = (): Entry => ({ weapon: null, chosen: ['basic'], taps: [], powerupsFirst: false })

/** A weapon being fired by name: its effects, then the boards hit. */
function createShot() {
  const { state, active, play } = useArena()
  const entry = useDraft('shot', noShot, Entry, { kind: 'field', dependsOn: 'match' }).value
  const { weapon, chosen, taps, powerupsFirst } = refsOf(entry)
  const effects = computed(() =>
    weapon.value ? effectsOf(state.value, active.value, weapon.value) : [],
  )
  /** Null with no weapon in hand, or one whose effects are not typed in. */
  const offered = computed(() => {
    if (!weapon.value || !effects.value.length) return null
    const aiming = { weapon: weapon.value, effects: chosen.value, taps: taps.value }
    return shotOffers(state.value, aiming, powerupsFirst.value)
  })

  const take = (id: HeldId | null) => void (entry.value = { ...noShot(), weapon: id })
  // An overruled shot is saved from outside, and Undo changes the boards under the aim.
  watch(
    () => JSON.stringify(state.value.table),
    () => take(null),
  )

  function toggle(effect: Effect) {
    chosen.value = toggledEffects(effects.value, chosen.value, effect)
    if (effect.kind !== 'optional') taps.value = []
  }

  async function fire() {
    if (!offered.value?.isAimed) return
    const { command } = offered.value
    const aimed = entry.value
    take(null)
    if (!(await play(command))) entry.value = aimed
  }

  /** The tap that leaves nothing to aim fires the shot. */
  async function tap(seat: number) {
    if (!offered.value?.boards[seat]?.canAim) {
      taps.value = taps.value.filter((other) => other !== seat)
      return
    }
    taps.value = [...taps.value, seat]
    if (!offered.value.open) await fire()
  }

  return reactive({ weapon, taps, powerupsFirst, offered, take, toggle, tap, fire })
}

export const [provideShot, useShot] = shareWithin(createShot)
