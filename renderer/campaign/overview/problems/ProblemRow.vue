<script setup lang="ts">
import { matchOf } from '@shared/campaign/campaign'
import { afterGameOf } from '@shared/campaign/ledger/ledger'
import type { DatedProblem } from '@shared/campaign/ledger/problems'
import { router } from '../../../client/router'
import { afterGamePath } from '../../../kit/after-game'
import { useOpenCampaign } from '../../../kit/use-campaign'
import AppButton from '../../../ui/controls/AppButton.vue'

const props = defineProps<{ problem: DatedProblem }>()
const emit = defineEmits<{ takeBack: []; toggle: [] }>()
const { campaign } = useOpenCampaign()

/** A purchase is on the screen after its game. A game is corrected or restored in its report. */
function place() {
  const { matchId, changedId } = props.problem
  const match = matchOf(campaign.value, matchId)
  if (!match) return '/campaign/roster'
  if (match.status === 'playing') return `/campaign/play/${match.id}`
  return changedId && afterGameOf(campaign.value, match)
    ? { path: afterGamePath(match.id), query: { of: changedId } }
    : `/campaign/chronicle/${match.id}`
}
</script>

<template>
  <li class="row problem">
    <p class="grow">{{ problem.text }}</p>
    <AppButton v-if="problem.takeBack" @click="emit('takeBack')">Take it back…</AppButton>
    <AppButton variant="quiet" @click="router.push(place())">Go there</AppButton>
    <AppButton variant="quiet" @click="emit('toggle')">
      {{ problem.stands ? 'Warn me again' : 'Let it stand' }}
    </AppButton>
  </li>
</template>

<style scoped>
.problem {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
.problem p {
  flex-basis: 16rem;
}
</style>
