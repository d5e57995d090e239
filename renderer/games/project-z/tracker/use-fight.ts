import { computed, ref } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/project-z/match/commands'
import { profilesOf } from '@shared/games/project-z/match/lookups'
import { fighterOffers } from '@shared/games/project-z/match/offers/fighter'
import { turnOffers } from '@shared/games/project-z/match/offers/turn'
import { tableView } from '@shared/games/project-z/match/views'
import type { ProjectZ } from '@shared/games/project-z/types'
import { usePreference } from '@renderer/kit/preference'
import { useMatch } from '@renderer/kit/use-match'
import { shareWithin } from '@renderer/ui/share-within'

function createFight() {
  const { state: fight, ...match } = useMatch<ProjectZ>()
  const profiles = computed(() => profilesOf(fight.value))
  const selectedId = ref<number | null>(null)
  const selected = computed(() => profiles.value[selectedId.value ?? -1] ?? null)
  const isCounting = computed(() => fight.value.phase === 'count-up')
  return {
    ...match,
    fight,
    profiles,
    selectedId,
    selected,
    isCounting,
    /** The Detail switch, which also tracks moves and reloading. */
    detailed: usePreference('project-z-detail', false),
    table: computed(() => tableView(fight.value, match.rulings.value)),
    offers: computed(() => turnOffers(fight.value)),
    selectedOffers: computed(() => selected.value && fighterOffers(fight.value, selected.value.id)),
    take: ({ command }: Offer<Command>) => match.play(command),
  }
}

/** The game on show, its offers and the selected miniature, for every part of the tracker. */
export const [provideFight, useFight] = shareWithin(createFight)
