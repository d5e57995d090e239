<script setup lang="ts">
import FieldFrame from './FieldFrame.vue'

/** A count that may be left empty, which means that it is not known. */
const props = withDefaults(defineProps<{ label: string; hideLabel?: boolean; max?: number }>(), {
  max: 99,
})
const model = defineModel<number | null>({ required: true })

function type({ target }: Event) {
  const value = Math.round((target as HTMLInputElement).valueAsNumber)
  model.value = Number.isNaN(value) ? null : Math.min(props.max, Math.max(0, value))
}
</script>

<template>
  <FieldFrame v-slot="{ id }" :label="label" :hide-label="hideLabel">
    <input
      :id="id"
      class="control count"
      type="number"
      placeholder="?"
      min="0"
      :max="max"
      :value="model"
      @input="type"
    />
  </FieldFrame>
</template>

<style scoped>
.count {
  width: 5.5rem;
}
</style>
