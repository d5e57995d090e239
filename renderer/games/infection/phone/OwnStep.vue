<script setup lang="ts">
import { computed } from 'vue'
import type { OwnSurvivor } from '@shared/games/infection/phone/side'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceButtons from '../steps/ChoiceButtons.vue'
import GoStep from '../steps/GoStep.vue'
import RoadRoll from '../steps/RoadRoll.vue'
import OwnRoll from './OwnRoll.vue'
import OwnTelling from './OwnTelling.vue'
import { useTake } from './use-take'

/** What the table is waiting for one Survivor to do, if anything. */
const props = defineProps<{ survivor: OwnSurvivor; title?: string }>()
const take = useTake()
const fight = computed(() => props.survivor.fight)
const choices = computed(() => {
  const { choices = [], stepIns = [] } = fight.value ?? {}
  const urgent = stepIns.filter(({ isUrgent }) => isUrgent)
  return [...choices, ...urgent].map((one) => ({ ...one, run: () => take(one) }))
})
const wayOut = computed(() => (fight.value?.isDoomed || fight.value?.shield) && fight.value.telling)
</script>

<template>
  <AppPanel
    v-if="survivor.asked || fight?.roll || fight?.go || wayOut || choices.length"
    :title="title"
    edge="var(--accent)"
  >
    <RoadRoll v-if="survivor.asked" :offer="survivor.asked" text="Roll for me" @take="take" />
    <OwnTelling v-else-if="wayOut" :offer="wayOut" :shield="fight?.shield" />
    <OwnRoll v-else-if="fight?.roll" :key="fight.roll.command.round ?? -1" :offer="fight.roll" />
    <GoStep v-else-if="fight?.go" :offers="fight.go" @take="take" />
    <ChoiceButtons v-else :choices="choices" />
  </AppPanel>
</template>
