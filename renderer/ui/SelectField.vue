<script setup lang="ts" generic="Value">
import { computed } from 'vue'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<{
  label: string
  hideLabel?: boolean
  hint?: string
  /** Options that share a `group` are listed under that heading. */
  options: readonly { value: Value; label: string; group?: string; disabled?: boolean }[]
}>()
const model = defineModel<Value>({ required: true })
const groups = computed(() =>
  [...new Set(props.options.map((option) => option.group))].map((name) => ({
    name,
    options: props.options.filter((option) => option.group === name),
  })),
)
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" :label="label" :hide-label="hideLabel" :hint="hint">
    <select :id="id" v-model="model" class="control" :aria-describedby="describedBy">
      <template v-for="group in groups" :key="group.name">
        <optgroup v-if="group.name" :label="group.name">
          <option
            v-for="(one, at) in group.options"
            :key="at"
            :value="one.value"
            :disabled="one.disabled"
          >
            {{ one.label }}
          </option>
        </optgroup>
        <template v-else>
          <option
            v-for="(one, at) in group.options"
            :key="at"
            :value="one.value"
            :disabled="one.disabled"
          >
            {{ one.label }}
          </option>
        </template>
      </template>
    </select>
  </FieldFrame>
</template>
