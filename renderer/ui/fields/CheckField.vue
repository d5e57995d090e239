<script setup lang="ts">
import { useId } from 'vue'
import { useFieldValue, type FieldModel } from './field-value'

/** A tick box, or with `toggle` a switch that turns detail on and off. */
const props = defineProps<
  FieldModel<boolean> & { label: string; hint?: string; toggle?: boolean; disabled?: boolean }
>()
const model = useFieldValue(props)
const id = useId()
</script>

<template>
  <label class="check-field">
    <input
      v-model="model"
      type="checkbox"
      :role="toggle ? 'switch' : undefined"
      :disabled="disabled"
      :aria-labelledby="id"
      :aria-describedby="hint ? `${id}-hint` : undefined"
    />
    <span class="grow">
      <span :id="id">{{ label }}</span>
      <span v-if="hint" :id="`${id}-hint`" class="check-hint small-print soft">{{ hint }}</span>
    </span>
  </label>
</template>

<style>
:where(.check-field) {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  font-size: var(--text-s);
  font-weight: 500;
  cursor: pointer;
}
.check-field input {
  flex: none;
  width: 1.375rem;
  height: 1.375rem;
  margin: 0;
  accent-color: var(--accent);
  cursor: inherit;
}
.check-field input[role='switch'] {
  width: 2.5rem;
  border: 1px solid var(--line-strong);
  border-radius: 1rem;
  background: radial-gradient(circle, var(--line-strong) 0.44rem, transparent 0.5rem) left / 1.25rem
    no-repeat var(--raised);
  appearance: none;
  transition: background-position var(--quick);
}
.check-field input[role='switch']:checked {
  border-color: var(--accent);
  background: radial-gradient(circle, var(--on-fill) 0.44rem, transparent 0.5rem) right / 1.25rem
    no-repeat var(--accent);
}
.check-field:has(:disabled) {
  color: var(--ink-soft);
  cursor: default;
}
</style>
