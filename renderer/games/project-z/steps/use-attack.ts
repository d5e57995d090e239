import { computed, watch, type Ref } from 'vue'
import {
  aimedAt,
  attackOffers,
  isCombatant,
  type PendingAttack,
} from '@shared/games/project-z/match/offers/attack'
import type { Fight } from '@shared/games/project-z/match/state'
import type { Rulings } from '@shared/games/project-z/rulings'
import { shareWithin } from '@renderer/ui/share-within'

/** `kept` outlasts other actions, since Grit may be spent on a re-roll in the middle of an attack. */
function createAttack(
  fight: Readonly<Ref<Fight>>,
  rulings: Readonly<Ref<Rulings>>,
  kept: Ref<PendingAttack | null>,
) {
  const cancel = () => (kept.value = null)
  watch(() => `${fight.value.turn} ${fight.value.phase}`, cancel)

  /** Null too once the attacker or a target is out of play, as after an undo or a phone's tap. */
  const pending = computed(() => {
    const ids = kept.value && [
      kept.value.attacker,
      ...kept.value.targets.map(({ fighter }) => fighter),
    ]
    return ids?.every((id) => isCombatant(fight.value, id)) ? kept.value : null
  })
  const offers = computed(
    () => pending.value && attackOffers(fight.value, pending.value, rulings.value),
  )

  /** Clears the dice unless `changes` has them, since they were rolled for a different attack. */
  function change(changes: Partial<PendingAttack>): void {
    if (!pending.value) return
    kept.value = { ...pending.value, dice: [], shares: null, ...changes }
    if (!offers.value?.plan.manyTargets) kept.value.targets = kept.value.targets.slice(-1)
  }

  function begin(attacker: number | null): void {
    kept.value = { attacker, arm: '', engaging: false, targets: [], dice: [], shares: null }
  }

  function aim(id: number | null): void {
    if (!pending.value || id === pending.value.attacker || !isCombatant(fight.value, id)) return
    change({ targets: aimedAt(pending.value, id) })
  }

  return { rulings, pending, offers, change, begin, aim, cancel }
}

/** The attack that is being put together, if there is one. */
export const [provideAttack, useAttack] = shareWithin(createAttack)
