<script setup lang="ts">
import type { Special } from '@shared/games/infection/stage'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import NumberStepper from '@renderer/ui/NumberStepper.vue'
import TextField from '@renderer/ui/TextField.vue'

const special = defineModel<Special>({ required: true })
const change = (part: Partial<Special>) => (special.value = { ...special.value, ...part })
const ATTACKS = [
  { value: 'hit', label: 'Hits' },
  { value: 'incapacitate', label: 'Incapacitates' },
] as const
</script>

<template>
  <div class="stack">
    <TextField
      :model-value="special.name"
      label="Name"
      @update:model-value="change({ name: $event })"
    />
    <div class="row">
      <NumberStepper
        :model-value="special.tokens"
        label="Tokens"
        :min="1"
        @update:model-value="change({ tokens: $event })"
      />
      <ChoiceGroup
        :model-value="special.attack"
        label="Attack"
        :options="ATTACKS"
        @update:model-value="change({ attack: $event })"
      />
    </div>
    <TextField
      :model-value="special.notes"
      label="How it looks and moves"
      :rows="3"
      @update:model-value="change({ notes: $event })"
    />
  </div>
</template>
