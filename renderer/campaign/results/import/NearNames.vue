<script setup lang="ts">
import { computed } from 'vue'
import type { Person } from '@shared/results/names'
import ChoiceGroup from '../../../ui/fields/ChoiceGroup.vue'

const props = defineProps<{ people: Person[] }>()
const emit = defineEmits<{ choose: [key: string, isSame: boolean] }>()
const doubts = computed(() =>
  props.people.flatMap(({ key, name, countsAs, near }) => {
    if (!near) return []
    const options = [
      { value: true, label: 'One person' },
      { value: false, label: 'Two people' },
    ]
    return {
      key,
      label: `Are ${name} and ${near.name} the same?`,
      options,
      isSame: countsAs !== key,
    }
  }),
)
</script>

<template>
  <div v-if="doubts.length" class="doubts">
    <ChoiceGroup
      v-for="{ key, label, options, isSame } in doubts"
      :key="key"
      :label="label"
      :options="options"
      :model-value="isSame"
      @update:model-value="emit('choose', key, $event)"
    />
  </div>
</template>

<style scoped>
.doubts {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-5);
  overflow-wrap: anywhere;
}
</style>
