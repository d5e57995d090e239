<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { MAX, type Area } from '@shared/games/project-z/scenarios/scenario'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import type { Drawn } from './items'

/** The fields of the one thing that is selected on the map. */
const props = defineProps<{ item: Drawn; items: Drawn[] }>()
const emit = defineEmits<{ change: [changes: Partial<Area>]; renumber: [to: number]; remove: [] }>()
const numbers = computed(() =>
  props.items
    .filter(({ list }) => list === props.item.list)
    .map(({ index, mark }) => ({ value: index, label: mark })),
)
const inches = (key: 'x' | 'y' | 'width' | 'height', value: number) => ({
  ...bound(value, (to) => emit('change', { [key]: to })),
  step: 0.5,
  max: MAX.inches,
})
</script>

<template>
  <AppPanel :title="item.name">
    <template #actions>
      <AppButton :icon="Trash2" @click="emit('remove')">Remove</AppButton>
    </template>
    <div class="row">
      <NumberStepper label="From the left" v-bind="inches('x', item.x)" />
      <NumberStepper label="From the top" v-bind="inches('y', item.y)" />
      <template v-if="item.area">
        <TextField
          label="Label"
          class="grow area-label"
          v-bind="bound(item.area.label, (label) => emit('change', { label }))"
        />
        <NumberStepper label="Width" v-bind="inches('width', item.area.width)" />
        <NumberStepper label="Depth" v-bind="inches('height', item.area.height)" />
      </template>
      <SelectField
        v-else
        :label="item.list === 'loot' ? 'Letter' : 'Number'"
        :options="numbers"
        v-bind="bound(item.index, (to) => emit('renumber', to))"
      />
    </div>
  </AppPanel>
</template>

<style scoped>
.area-label {
  min-width: 8rem;
}
</style>
