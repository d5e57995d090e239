<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import { rearmOffers } from '@shared/games/project-z/match/offers/corrections'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import { teamStatus } from '@shared/games/project-z/roster/status'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'

/** How a team stands in Hold Out, and a notice for each game in play in which it has other weapons. */
const props = defineProps<{ shown: ListedTeam }>()
const { campaign, playIn, goToAfterGame } = useCampaign<ProjectZ>()

const games = computed(() =>
  campaign.value.matches.flatMap(({ id, title, status, state }) => {
    const offers = status === 'playing' && state ? rearmOffers(state, props.shown.team) : []
    const who = listed(offers.map(({ command }) => `#${state?.fighters[command.fighter]?.number}`))
    return offers.length ? [{ id, title, offers, who }] : []
  }),
)

async function rearm({ id, offers }: (typeof games.value)[number]) {
  for (const { command } of offers) await playIn(id, command)
}
</script>

<template>
  <AppNotice v-if="holdsOut(shown.team, campaign.rulings)">
    <b>Hold Out:</b>
    {{ teamStatus(shown, campaign.rulings) }}
    <SourceMark source="house" />
    <template v-if="shown.books.lastGameId" #actions>
      <AppButton @click="goToAfterGame(shown.books.lastGameId)">Advance and spend</AppButton>
    </template>
  </AppNotice>
  <AppNotice v-for="game in games" :key="game.id" tone="warn">
    {{ game.title }} is being played with other weapons for {{ game.who }}.
    <template #actions>
      <AppButton @click="rearm(game)">Change them there too</AppButton>
    </template>
  </AppNotice>
</template>
