<script setup lang="ts">
import { computed } from 'vue'
import { playerName } from '@shared/campaign/headline'
import { stillToPlay, type RoundView } from '@shared/campaign/season/rounds'
import { listed } from '@shared/core/words'
import { useOpenCampaign } from '../../kit/use-campaign'
import { dateOnly, timeOn } from '../../ui/times'

const props = defineProps<{ round: RoundView }>()
const { campaign } = useOpenCampaign()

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
    <p class="soft small" dir="auto">{{ about }}</p>
  </header>
</template>

<style scoped>
header {
  align-items: baseline;
  padding-bottom: var(--space-2);
}
</style>
