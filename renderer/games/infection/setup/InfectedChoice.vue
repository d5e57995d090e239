<script setup lang="ts">
import { RULINGS, type Rulings } from '@shared/games/infection/rulings'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'

const isDirected = defineModel<boolean>('isDirected', { required: true })
const difficulty = defineModel<Rulings['difficulty']>('difficulty', { required: true })
const RUNNERS = [
  { value: false, label: 'A player' },
  { value: true, label: 'Safehouse' },
]
const DIFFICULTIES = Object.entries(RULINGS.difficulty.options).map(([value, label]) => ({
  value: value as Rulings['difficulty'],
  label,
}))
const RESCUED = { gentle: 'nine in ten', standard: 'two in three', grim: 'one in three' }
</script>

<template>
  <AppPanel>
    <div class="row choices-of-infected">
      <ChoiceGroup v-model="isDirected" label="Who runs the Infected?" :options="RUNNERS" />
      <ChoiceGroup v-model="difficulty" label="Difficulty" :options="DIFFICULTIES" />
    </div>
    <p v-if="isDirected" class="soft small">
      Everyone is a Survivor, and about {{ RESCUED[difficulty] }} are rescued. Unless you plan a
      route, Safehouse draws three stages as you reach them. All that it does is a house rule.
    </p>
    <p v-else class="soft small">
      The player at the laptop tells the story, and is offered Fights of a size to suit.
    </p>
  </AppPanel>
</template>

<style scoped>
.choices-of-infected {
  column-gap: var(--space-5);
}
</style>
