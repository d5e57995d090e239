<script setup lang="ts" generic="Value">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { useFieldValue, type FieldModel } from './field-value'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<
  FieldModel<Value> & {
    label: string
    hideLabel?: boolean
    hint?: string
    /** Options that share a `group` are listed under that heading. */
    options: readonly { value: Value; label: string; group?: string; disabled?: boolean }[]
  }
>()
const model = useFieldValue<Value>(props)
const groups = computed(() =>
  [...new Set(props.options.map((option) => option.group))].map((name) => ({
    name,
    options: props.options.filter((option) => option.group === name),
  })),
)
const listed = computed(() => groups.value.flatMap((group) => group.options))
const select = useTemplateRef('select')

function showModel() {
  // Options are compared by value, because a draft gives back a copy of the option's object.
  const index = listed.value.findIndex(({ value }) => isEqual(value, model.value))
  if (select.value) select.value.selectedIndex = index
}
watchPostEffect(showModel)

function choose() {
  const option = listed.value[select.value?.selectedIndex ?? -1]
  if (option) model.value = option.value
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" :label="label" :hide-label="hideLabel" :hint="hint">
    <select :id="id" ref="select" class="control" :aria-describedby="describedBy" @change="choose">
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
