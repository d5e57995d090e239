<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hideLabel?: boolean; hint?: string }>()
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'unseen' : 'field-label'">{{ label }}</label>
    <slot :id="id" :described-by="hint ? `${id}-hint` : undefined" />
    <p v-if="hint" :id="`${id}-hint`" class="field-hint">{{ hint }}</p>
  </div>
</template>

<style>
:where(.field) {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}
.field-label {
  color: var(--ink-soft);
  font-size: var(--text-s);
  font-weight: 600;
}
.field-hint {
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
</style>
