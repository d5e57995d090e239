<script setup lang="ts">
import type { Component } from 'vue'

/** Says what to do next; the slot holds the button that does it. */
defineProps<{ icon?: Component; title: string; text: string }>()
</script>

<template>
  <div class="empty-state stack">
    <component :is="icon" v-if="icon" :size="36" :stroke-width="1.5" aria-hidden="true" />
    <p class="display">{{ title }}</p>
    <p class="soft small">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style>
:where(.empty-state) {
  align-items: center;
  gap: var(--space-2);
  max-width: 30rem;
  margin: auto;
  padding: var(--space-5);
  text-align: center;
}
.empty-state > svg {
  color: var(--accent);
}
.empty-state > .display {
  font-size: var(--text-l);
}
.empty-state > .row {
  justify-content: center;
  margin-top: var(--space-2);
}
</style>
