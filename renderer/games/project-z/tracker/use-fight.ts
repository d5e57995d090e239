import { computed, ref } from 'vue'
import { profilesOf } from '@shared/games/project-z/match/lookups'
import { offers } from '@shared/games/project-z/match/offers/offers'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useMatch } from '@renderer/kit/use-match'
import { shareWithin } from '@renderer/ui/share-within'

function createFight() {
  const { state: fight, ...match } = useMatch<ProjectZ>()
  const step = computed(() => ({ turn: fight.value.turn, phase: fight.value.phase }))
  const profiles = computed(() => profilesOf(fight.value))
  const selectedId = ref<number | null>(null)
  const selected = computed(() => profiles.value[selectedId.value ?? -1] ?? null)
  return {
    ...match,
    fight,
    step,
    profiles,
    selectedId,
    selected,
    offers: computed(() => offers(fight.value, match.rulings.value)),
  }
}

/** The game on show, what it offers, the selected miniature, and the step that Next and its kin must name. */
export const [provideFight, useFight] = shareWithin(createFight)
