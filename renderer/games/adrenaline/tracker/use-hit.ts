import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import {
  Aim,
  hitOffers,
  lastHitAim,
  lateHitOffers,
  type Dealer,
} from '@shared/games/adrenaline/match/offers/hit'
import type { Arena } from '@shared/games/adrenaline/match/state'
import { useDraft } from '@renderer/kit/use-draft'
import { shareWithin } from '@renderer/ui/share-within'
import { toggled } from '../steps/toggled'
import { useArena } from './use-arena'

/** The bare hit being tapped in: targets, then damage, then marks if any. */
function createHit() {
  const { state, rulings, take } = useArena()
  const aim = useDraft<Aim>('aim', () => ({ dealer: null, targets: [] }), Aim, {
    kind: 'field',
    dependsOn: 'match',
  }).value
  /** The damage under the pointer, shown on the boards before it is dealt. */
  const pointedAt = ref(0)
  const isNewShot = ref(false)
  /** A hit that is on its way to the file. Marks can follow it at once. */
  const saving = shallowRef<Aim | null>(null)
  /** The state that a late hit left. Until the state changes, marks go to that hit. */
  const afterLate = shallowRef<Arena | null>(null)
  /** The state in which the user cleared the pad. Until it changes, the last hit is not offered. */
  const clearedIn = shallowRef<Arena | null>(null)

  /** The hit just dealt, which can still be added to. It is read from the match, so Undo moves it. */
  const lastHit = computed(() => {
    if (aim.value.targets.length || clearedIn.value === state.value) return null
    return saving.value ?? lastHitAim(state.value, afterLate.value === state.value)
  })
  /** What the next number or mark goes to. */
  const shown = computed(() => lastHit.value ?? aim.value)
  const offers = computed(() => {
    const choice = { ...shown.value, isLastHit: !!lastHit.value, isNewShot: isNewShot.value }
    return choice.dealer === 'late'
      ? lateHitOffers(state.value, choice, rulings.value)
      : hitOffers(state.value, choice)
  })

  function reset(dealer: Dealer = null) {
    aim.value = { dealer, targets: [] }
    pointedAt.value = 0
    isNewShot.value = false
  }
  watch(
    () => state.value.table.turn,
    () => reset(),
  )

  function clear(dealer: Dealer = null) {
    reset(dealer)
    clearedIn.value = state.value
  }

  function choose(dealer: Dealer) {
    aim.value.dealer = dealer
    clearedIn.value = state.value
  }

  const toggle = (seat: number) => (aim.value.targets = toggled(aim.value.targets, seat))

  async function deal(chosen?: Offer<Command>) {
    if (!chosen) return
    const dealt = { ...shown.value }
    // The aim is cleared at once, so that the next tap starts a new hit even before this one is saved.
    reset()
    clearedIn.value = null
    saving.value = dealt
    if ((await take(chosen)) && dealt.dealer === 'late') afterLate.value = state.value
    if (saving.value === dealt) saving.value = null
  }

  /** The tokens that the damage under the pointer would add to a board. */
  function coming(target: number): number[] {
    if (!pointedAt.value || aim.value.dealer === 'late') return []
    const { attacker, damage } = offers.value
    const forecast = damage[pointedAt.value - 1]?.forecasts.find(({ seat }) => seat === target)
    return Array(forecast?.tokens ?? 0).fill(attacker)
  }

  return reactive({ aim, shown, pointedAt, isNewShot, offers, coming, clear, choose, toggle, deal })
}

export const [provideHit, useHit] = shareWithin(createHit)
