<script setup lang="ts">
import type { Stage } from '@shared/games/infection/stage'
import NumberStepper from '@renderer/ui/NumberStepper.vue'
import TextField from '@renderer/ui/TextField.vue'
import ForcesFields from './ForcesFields.vue'

defineProps<{ isLast: boolean }>()
const stage = defineModel<Stage>({ required: true })
const change = (part: Partial<Stage>) => (stage.value = { ...stage.value, ...part })
</script>

<template>
  <div class="stage-fields">
    <div class="stack">
      <div class="row">
        <TextField
          class="grow"
          :model-value="stage.name"
          :label="isLast ? 'To the Rescue point' : 'To the Safe House'"
          @update:model-value="change({ name: $event })"
        />
        <NumberStepper
          :model-value="stage.ha"
          label="HA"
          :max="10"
          @update:model-value="change({ ha: $event })"
        />
      </div>
      <TextField
        :model-value="stage.notes"
        label="Notes, for the Infected player only"
        :rows="5"
        @update:model-value="change({ notes: $event })"
      />
    </div>
    <div class="stack">
      <p class="eyebrow">Waiting on the way</p>
      <ForcesFields
        :specials="stage.specials"
        :equipment="stage.equipment"
        @update:specials="change({ specials: $event })"
        @update:equipment="change({ equipment: $event })"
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
