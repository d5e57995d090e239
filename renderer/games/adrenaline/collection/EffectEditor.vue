<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { MAX_MARKS } from '@shared/games/adrenaline/data/board'
import { ALL, type OwnEffect } from '@shared/games/adrenaline/data/effect'
import { Cube, describeCubes } from '@shared/games/adrenaline/data/weapons'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const effect = defineModel<OwnEffect>({ required: true })
defineProps<{ isBasic: boolean; canPoison: boolean }>()
defineEmits<{ remove: [] }>()

const TARGETS = [
  { value: 0, label: 'Nobody' },
  { value: 1, label: '1' },
  ...[2, 3, 4].map((value) => ({ value, label: `Up to ${value}` })),
  { value: ALL, label: 'Any number' },
]
const AMONG = [
  { value: 'basic', label: 'The basic effect’s' },
  { value: 'new', label: 'New ones' },
  { value: 'any', label: 'Anyone' },
] as const
const COSTS = [
  [],
  ...Cube.options.map((cube) => [cube]),
  ...Cube.options.flatMap((cube, index) => Cube.options.slice(index).map((other) => [cube, other])),
].map((cubes) => ({
  cubes,
  value: cubes.join(),
  label: cubes.length ? describeCubes(cubes) : 'None',
}))

const extra = computed({
  get: () => effect.value.extra.join(),
  set: (chosen) =>
    (effect.value.extra = [...(COSTS.find(({ value }) => value === chosen)?.cubes ?? [])]),
})
</script>

<template>
  <AppPanel role="group" :aria-label="effect.name || 'Effect'">
    <div class="row fields">
      <TextField v-model="effect.name" label="Effect" />
      <TextField v-model="effect.words" class="grow" label="Range and movement, in your words" />
      <AppButton
        variant="quiet"
        :icon="Trash2"
        label="Remove this effect"
        @click="$emit('remove')"
      />
    </div>
    <div class="row fields">
      <NumberStepper v-model="effect.damage" label="Damage" :max="12" />
      <NumberStepper v-model="effect.marks" label="Marks" :max="MAX_MARKS" />
      <SelectField v-model="effect.targets" label="Targets" :options="TARGETS" />
      <SelectField
        v-if="!isBasic && !effect.replacesBasic"
        v-model="effect.among"
        label="Which targets"
        :options="AMONG"
      />
    </div>
    <div class="row fields">
      <SelectField v-model="extra" label="Extra cubes" :options="COSTS" />
      <CheckField v-model="effect.costsRush" label="Costs a rush" />
      <CheckField
        v-if="canPoison"
        label="Poisons"
        :model-value="!!effect.poisons"
        @update:model-value="effect.poisons = $event"
      />
      <CheckField
        v-if="!isBasic"
        v-model="effect.replacesBasic"
        label="Replaces the basic effect"
      />
    </div>
  </AppPanel>
</template>

<style scoped>
.fields {
  align-items: end;
  gap: var(--space-3);
}
</style>
