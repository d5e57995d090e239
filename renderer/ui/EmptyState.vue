<script setup lang="ts">
import type { Component } from 'vue'

/** Says what to do next; the slot holds the button that does it. `hasArt` shows the game's picture. */
defineProps<{ icon?: Component; hasArt?: boolean; title: string; text: string }>()
</script>

<template>
  <div class="empty-state stack">
    <div v-if="hasArt" class="game-tile" />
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
.empty-state > .game-tile {
  width: min(100%, 24rem);
  margin-bottom: var(--space-2);
  border-radius: var(--radius-l);
  aspect-ratio: 404 / 220;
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
