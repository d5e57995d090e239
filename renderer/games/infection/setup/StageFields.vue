<script setup lang="ts">
import type { Stage } from '@shared/games/infection/data/stage'
import { fieldsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import ForcesFields from './ForcesFields.vue'

defineProps<{ isLast: boolean }>()
const stage = defineModel<Stage>({ required: true })
const field = fieldsOf(stage)
</script>

<template>
  <div class="stage-fields">
    <div class="stack">
      <div class="row">
        <TextField
          class="grow"
          v-bind="field('name')"
          :label="isLast ? 'To the Rescue point' : 'To the Safe House'"
        />
        <NumberStepper v-bind="field('ha')" label="HA" :max="10" />
      </div>
      <TextField v-bind="field('notes')" label="Notes, for the Infected player only" :rows="5" />
    </div>
    <div class="stack">
      <p class="eyebrow">Waiting on the way</p>
      <ForcesFields
        :specials="stage.specials"
        :equipment="stage.equipment"
        @update:specials="stage = { ...stage, specials: $event }"
        @update:equipment="stage = { ...stage, equipment: $event }"
      />
    </div>
  </div>
</template>

<style scoped>
.stage-fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
  gap: var(--space-5);
}
</style>
