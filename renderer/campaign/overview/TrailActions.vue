<script setup lang="ts">
import { CalendarPlus, PencilLine } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { fixtureToSetUp, isAClub } from '@shared/campaign/season/desk'
import { type PlannedMatch } from '@shared/campaign/season/state'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import { useKeys } from '../../ui/input/keys'
import ResultDialog from '../results/ResultDialog.vue'
import PlanDialog from './PlanDialog.vue'

const { campaign, game } = useOpenCampaign()
const { match } = game.words
const isRecording = ref(false)
const planning = shallowRef<PlannedMatch | null>(null)

function plan() {
  const everyone = isAClub(campaign.value)
    ? []
    : playersOf(campaign.value).filter(({ active }) => active)
  const playerIds = everyone.length > game.seats.max ? [] : everyone.map(({ id }) => id)
  planning.value = { id: newId(), title: '', scenarioId: null, playerIds }
}

useKeys([
  { keys: [], does: 'Enter a result', run: () => (isRecording.value = true) },
  { keys: [], does: `Plan a ${match}`, run: plan },
])
</script>

<template>
  <AppButton :icon="PencilLine" @click="isRecording = true">Enter a result</AppButton>
  <AppButton :icon="CalendarPlus" @click="plan">Plan a {{ match }}</AppButton>
  <ResultDialog
    v-if="isRecording"
    :planned="fixtureToSetUp(campaign) ?? undefined"
    @close="isRecording = false"
  />
  <PlanDialog v-if="planning" :planned="planning" @close="planning = null" />
</template>
