<script setup lang="ts">
import { computed } from 'vue'
import type { CommandOf } from '@shared/games/project-z/match/commands'
import { turnCorrection } from '@shared/games/project-z/match/offers/corrections'
import { PHASE_NAMES } from '@shared/games/project-z/match/state'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useFight } from '../use-fight'
import LootList from './LootList.vue'

const emit = defineEmits<{ close: [] }>()
const { fight, take } = useFight()
const set = (changes: Partial<CommandOf<'correct-turn'>>) =>
  take(turnCorrection(fight.value, changes))
const phases = optionsOf(PHASE_NAMES).filter(({ value }) => value !== 'count-up')
const sides = computed(() => [
  { value: null, label: 'Not noted' },
  ...fight.value.sides.map(({ name }, id) => ({ value: id, label: name })),
])
</script>

<template>
  <AppDialog title="Correct the turn or the Loot" @close="emit('close')">
    <div class="row">
      <NumberStepper
        label="Turn"
        :min="1"
        :max="fight.scenario.schedule.length"
        v-bind="bound(fight.turn, (turn) => set({ turn }))"
      />
      <SelectField
        label="Phase"
        :options="phases"
        v-bind="bound(fight.phase, (phase) => set({ phase }))"
      />
      <SelectField
        class="grow"
        label="Initiative"
        :options="sides"
        v-bind="bound(fight.active, (active) => set({ active }))"
      />
    </div>
    <h3>Loot: holder and value</h3>
    <LootList />
  </AppDialog>
</template>
