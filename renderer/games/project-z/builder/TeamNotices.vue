<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import { profileOf } from '@shared/games/project-z/match/lookups'
import { rearmOffers } from '@shared/games/project-z/match/offers/corrections'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'

/** A notice for each game in play in which the team has other weapons. */
const props = defineProps<{ shown: ListedTeam }>()
const { campaign, playIn } = useCampaign<ProjectZ>()

const games = computed(() =>
  campaign.value.matches.flatMap(({ id, title, status, state }) => {
    const offers = status === 'playing' && state ? rearmOffers(state, props.shown.team) : []
    const who = listed(
      offers.map(({ command }) => `#${state && profileOf(state, command.fighter).number}`),
    )
    return offers.length ? [{ id, title, offers, who }] : []
  }),
)

async function rearm({ id, offers }: (typeof games.value)[number]) {
  for (const { command } of offers) await playIn(id, command)
}
</script>

<template>
  <AppNotice v-for="game in games" :key="game.id" tone="warn">
    {{ game.title }} is being played with other weapons for {{ game.who }}.
    <template #actions>
      <AppButton @click="rearm(game)">Change them there too</AppButton>
    </template>
  </AppNotice>
</template>
