<script setup lang="ts">
import { sideOf } from '@shared/games/project-z/match/lookups'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useFight } from '../use-fight'

/** The parts of a team's score that no miniature or marker shows. */
const props = defineProps<{ sideId: number }>()
const { fight, offers, play } = useFight()
const field = (key: 'extraMarkers' | 'extraVp' | 'zombieKills') =>
  bound(sideOf(fight.value, props.sideId)[key], (value) =>
    play({ type: 'correct-side', side: props.sideId, changes: { [key]: value } }),
  )
</script>

<template>
  <div class="row">
    <NumberStepper
      v-if="offers.talliesScored.extraMarkers"
      label="Vending Machines"
      :max="20"
      v-bind="field('extraMarkers')"
    />
    <NumberStepper
      v-if="offers.talliesScored.zombieKills"
      label="Zombies Slain"
      :max="999"
      v-bind="field('zombieKills')"
    />
    <NumberStepper label="Other VP" :min="-99" v-bind="field('extraVp')" />
  </div>
</template>

<style scoped>
.row :deep(.stepper input) {
  width: 2.25rem;
}
</style>
