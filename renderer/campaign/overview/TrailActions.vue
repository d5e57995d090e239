<script setup lang="ts">
import { CalendarPlus, Dices, PencilLine, Shuffle } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { matchesInPlay, planOf, playersOf, type PlannedMatch } from '@shared/campaign/campaign'
import { nextRound } from '@shared/campaign/season/pairings'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import { useKeys } from '../../ui/input/keys'
import ResultDialog from '../results/ResultDialog.vue'
import { usePlan } from '../use-plan'
import PlanDialog from './PlanDialog.vue'

const { campaign, game, dispatch } = useOpenCampaign()
const { setUp } = usePlan()
const { match } = game.words
const isRecording = ref(false)
const planning = shallowRef<PlannedMatch | null>(null)
const active = computed(() => playersOf(campaign.value).filter((player) => player.active))
const isPlaying = computed(() => matchesInPlay(campaign.value).length > 0)

const entry = (playerIds: string[], title = '') => ({
  id: newId(),
  title,
  scenarioId: null,
  playerIds,
})

function plan() {
  const fitsOneTable = active.value.length <= (game.seats.paired ? 2 : game.seats.max)
  planning.value = entry(fitsOneTable ? active.value.map(({ id }) => id) : [])
}

async function pair() {
  const round = nextRound(campaign.value)
  if (!round) return
  const { number, pairs, byeId } = round
  const planned = pairs.map((ids) => ({
    ...entry(ids, `Round ${number}`),
    round: { number, byeId },
  }))
  await dispatch({ type: 'plan', planned })
}

useKeys([
  { keys: [], does: 'Enter a result', run: () => (isRecording.value = true) },
  { keys: [], does: `Plan a ${match}`, run: plan },
])
</script>

<template>
  <AppButton :icon="PencilLine" @click="isRecording = true">Enter a result</AppButton>
  <AppButton :icon="CalendarPlus" @click="plan">Plan a {{ match }}</AppButton>
  <AppButton v-if="game.seats.paired && active.length > 2" :icon="Shuffle" @click="pair">
    Pair the next round
  </AppButton>
  <AppButton v-if="isPlaying" :icon="Dices" @click="setUp()">Set up another</AppButton>
  <ResultDialog v-if="isRecording" :planned="planOf(campaign)[0]" @close="isRecording = false" />
  <PlanDialog v-if="planning" :planned="planning" @close="planning = null" />
</template>
