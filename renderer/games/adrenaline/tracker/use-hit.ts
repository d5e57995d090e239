import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { Seat } from '@shared/games/adrenaline/data/board'
import {
  attackerOf,
  attackOffers,
  type Aim,
  type Dealer,
} from '@shared/games/adrenaline/match/offers/hit'
import type { Arena } from '@shared/games/adrenaline/match/state'
import { useDraft } from '@renderer/kit/use-draft'
import { shareWithin } from '@renderer/ui/share-within'
import { useArena } from './use-arena'

const AimDraft = z.object({
  dealer: z.union([Seat, z.literal('late'), z.null()]),
  targets: z.array(Seat),
})

/** The attack being tapped in: targets, then damage, then marks if any. */
function createAttack() {
  const { state, rulings, active, play } = useArena()
  const aim = useDraft<Aim>('aim', () => ({ dealer: null, targets: [] }), AimDraft, {
    kind: 'field',
    dependsOn: 'match',
  }).value
  /** The damage under the pointer, shown on the boards before it is dealt. */
  const considered = ref(0)
  /** Damage after marks alone is the same shot, unless the player says that it is a new one. */
  const isNewShot = ref(false)
  /** A hit that is on its way to the file. Marks can follow it at once. */
  const saving = shallowRef<Aim | null>(null)
  /** The match as a late hit left it, and as it was when the last hit was set aside. */
  const afterLate = shallowRef<Arena | null>(null)
  const setAsideIn = shallowRef<Arena | null>(null)

  const lastHitOf = (dealer: Dealer) =>
    (dealer === 'late' ? state.value.lastTurn?.table : state.value.table)?.lastHit

  /** The hit just dealt, which can still be added to. It is read from the match, so Undo moves it. */
  const landed = computed((): Aim | null => {
    if (aim.value.targets.length || setAsideIn.value === state.value) return null
    if (saving.value) return saving.value
    const isLate = afterLate.value === state.value
    const hit = lastHitOf(isLate ? 'late' : null)
    if (!hit?.hits.length) return null
    const outOfTurn = hit.attacker === active.value ? null : hit.attacker
    return { dealer: isLate ? 'late' : outOfTurn, targets: hit.hits.map(({ seat }) => seat) }
  })
  /** What the next number or mark goes to. */
  const shown = computed(() => landed.value ?? aim.value)

  const followsMarks = computed(() => {
    const { dealer, targets } = shown.value
    const hit = lastHitOf(dealer)
    if (hit?.attacker !== attackerOf(state.value, dealer)) return false
    const isMarksAlone = hit.hits.every(({ isDamaged }) => !isDamaged)
    return isMarksAlone && hit.hits.some(({ seat }) => targets.includes(seat))
  })
  const joins = computed(() => (followsMarks.value && !isNewShot.value ? 'same' : undefined))
  const canDamage = computed(() => aim.value.targets.length > 0 || followsMarks.value)

  const offersFor = (damage: number) =>
    attackOffers(state.value, rulings.value, shown.value, damage, joins.value)

  function reset(dealer: Dealer = null) {
    aim.value = { dealer, targets: [] }
    considered.value = 0
    isNewShot.value = false
  }
  watch(
    () => state.value.table.turn,
    () => reset(),
  )

  function clear(dealer: Dealer = null) {
    reset(dealer)
    setAsideIn.value = state.value
  }

  function choose(dealer: Dealer) {
    aim.value.dealer = dealer
    setAsideIn.value = state.value
  }

  function toggle(seat: number) {
    const { targets } = aim.value
    aim.value.targets = targets.includes(seat)
      ? targets.filter((other) => other !== seat)
      : [...targets, seat]
  }

  async function deal(damage: number, marks: number) {
    const { dealer, targets } = shown.value
    if (!targets.length || (damage && !canDamage.value)) return
    const isSame = joins.value || (!damage && landed.value)
    const shot = { targets, damage, marks, ...(isSame && { joins: 'same' as const }) }
    // Cleared at once, so that the next tap starts the next attack even before this one is saved.
    reset()
    setAsideIn.value = null
    const dealt = (saving.value = { dealer, targets })
    const isSaved = await play(
      dealer === 'late'
        ? { type: 'late-attack', ...shot }
        : { type: 'attack', attacker: attackerOf(state.value, dealer), ...shot },
    )
    if (isSaved && dealer === 'late') afterLate.value = state.value
    if (saving.value === dealt) saving.value = null
  }

  /** The tokens that the damage under the pointer would add to a board. */
  function coming(target: number): number[] {
    if (!considered.value || aim.value.dealer === 'late') return []
    const { attacker, hits } = offersFor(considered.value)
    return Array(hits.find(({ seat }) => seat === target)?.tokens ?? 0).fill(attacker)
  }

  return reactive({
    aim,
    landed,
    shown,
    considered,
    isNewShot,
    followsMarks,
    canDamage,
    offersFor,
    coming,
    clear,
    choose,
    toggle,
    deal,
  })
}

export const [provideAttack, useAttack] = shareWithin(createAttack)
