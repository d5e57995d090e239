<script setup lang="ts">
/** Draws up to `most` Infected Tokens. The caller gives the number in words. */
withDefaults(defineProps<{ tokens: number; most?: number }>(), { most: 20 })
</script>

<template>
  <span class="pile" aria-hidden="true">
    <svg v-for="token in Math.min(tokens, most)" :key="token" viewBox="0 0 24 24">
      <circle cx="12" cy="12" r="11.5" />
      <path d="m6 8.5 4 2.5m8-2.5-4 2.5M7 17l2.5-2 2.5 2 2.5-2 2.5 2" />
    </svg>
  </span>
</template>

<style scoped>
.pile {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15em;
}
svg {
  width: 1.5em;
  height: 1.5em;
  fill: var(--bad);
}
path {
  fill: none;
  stroke: var(--on-fill);
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
