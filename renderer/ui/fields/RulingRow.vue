<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { describeRuling, type Ruling } from '@shared/core/rulings'
import AppNotice from '../AppNotice.vue'
import AppPanel from '../AppPanel.vue'
import AppTag from '../controls/AppTag.vue'
import SourceMark from '../controls/SourceMark.vue'
import ChoiceGroup from './ChoiceGroup.vue'
import NumberStepper from './NumberStepper.vue'

type Value = Ruling['default']
const props = defineProps<{ ruling: Ruling; value: Value }>()
const emit = defineEmits<{ change: [value: Value] }>()

// A set of numbers may be wrong part-way through an edit, and is reported only when it is right.
const numbers = ref<number[]>([])
watch(
  () => String(props.value),
  () => (numbers.value = Array.isArray(props.value) ? [...props.value] : []),
  { immediate: true },
)
const problem = computed(() =>
  props.ruling.kind === 'numbers' ? props.ruling.problem?.(numbers.value) : null,
)

function setNumber(index: number, value: number) {
  numbers.value[index] = value
  if (!problem.value) emit('change', [...numbers.value])
}
</script>

<template>
  <AppPanel class="ruling-row">
    <div class="row">
      <b class="grow">{{ ruling.title }}</b>
      <AppTag
        v-if="String(value) !== String(ruling.default)"
        tone="accent"
        :title="`Default: ${describeRuling(ruling, ruling.default)}`"
      >
        changed
      </AppTag>
      <SourceMark source="house" />
    </div>
    <p class="soft small grow">{{ ruling.about }}</p>
    <ChoiceGroup
      v-if="ruling.kind === 'choice'"
      :label="ruling.title"
      hide-label
      :options="Object.entries(ruling.options).map(([value, label]) => ({ value, label }))"
      :model-value="String(value)"
      @update:model-value="emit('change', $event)"
    />
    <NumberStepper
      v-else-if="ruling.kind === 'number'"
      :label="ruling.title"
      hide-label
      :min="ruling.min"
      :max="ruling.max"
      :model-value="Number(value)"
      @update:model-value="emit('change', $event)"
    />
    <div v-else class="row" role="group" :aria-label="ruling.title">
      <NumberStepper
        v-for="(label, index) in ruling.labels"
        :key="index"
        :label="label"
        :min="ruling.min"
        :max="ruling.max"
        :model-value="numbers[index] ?? ruling.min"
        @update:model-value="setNumber(index, $event)"
      />
    </div>
    <p v-if="ruling.kind === 'choice' && ruling.meanings" class="small">
      {{ ruling.meanings[String(value)] }}
    </p>
    <AppNotice v-if="problem" tone="warn" role="alert">Not changed yet: {{ problem }}</AppNotice>
  </AppPanel>
</template>

<style>
.ruling-row {
  gap: var(--space-2);
}
</style>
