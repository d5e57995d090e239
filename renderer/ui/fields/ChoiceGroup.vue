<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import { useFieldValue, type FieldModel } from './field-value'

const props = defineProps<
  FieldModel<Value> & {
    label: string
    hideLabel?: boolean
    options: readonly { value: Value; label: string; disabled?: boolean }[]
  }
>()
const model = useFieldValue<Value>(props)
const name = useId()
</script>

<template>
  <fieldset class="choice-group">
    <legend :class="hideLabel ? 'unseen' : 'field-label'">{{ label }}</legend>
    <div class="choices">
      <label v-for="(option, index) in options" :key="index" class="choice">
        <input
          v-model="model"
          type="radio"
          :name="name"
          :value="option.value"
          :disabled="option.disabled"
        />
        <slot :option="option">{{ option.label }}</slot>
      </label>
    </div>
  </fieldset>
</template>

<style>
.choice-group {
  position: relative;
}
.choice-group .field-label {
  margin-bottom: var(--space-1);
  color: var(--ink-soft);
  font-size: var(--text-s);
  font-weight: 600;
}
:where(.choices) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
:where(.choice) {
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--text-s);
  font-weight: 600;
}
.choice input {
  position: absolute;
  inset: -1px;
  width: calc(100% + 2px);
  height: calc(100% + 2px);
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
.choice:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 2px var(--accent);
}
.choice:has(:disabled) {
  opacity: 0.45;
}
</style>
