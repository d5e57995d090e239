<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { playerName } from '@shared/campaign/headline'
import { fixturesDue } from '@shared/campaign/season/desk'
import { stillToPlay, type RoundView } from '@shared/campaign/season/rounds'
import { listed } from '@shared/core/words'
import { screensOf } from '../../games/screens'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import { dateOnly, timeOn } from '../../ui/times'

const props = defineProps<{ round: RoundView }>()
const { campaign, game } = useOpenCampaign()
const pack = screensOf(game.id).sheets.find(({ isForRound }) => isForRound)
const isDue = computed(() => fixturesDue(campaign.value).roundId === props.round.id)

const about = computed(() => {
  const { date, beganAt, byeId } = props.round
  const nameOf = (playerId: string) => playerName(campaign.value, { playerId })
  const when = date ? timeOn(date) : beganAt
  const waiting = stillToPlay(campaign.value, props.round)
  const parts = [
    when && dateOnly(when),
    byeId && `${nameOf(byeId)} has a bye`,
    waiting.length > 1 && `Still to play: ${listed(waiting.map(nameOf))}`,
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <header class="row">
    <h2>{{ round.name }}</h2>
    <p class="soft small grow" dir="auto">{{ about }}</p>
    <AppButton v-if="pack && isDue" :icon="Printer" @click="openPrint({ parts: [pack.id] })">
      Print the round
    </AppButton>
  </header>
</template>

<style scoped>
header {
  align-items: baseline;
  padding-bottom: var(--space-2);
}
</style>
