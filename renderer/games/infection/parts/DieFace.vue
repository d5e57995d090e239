<script setup lang="ts">
/** A success has a heavy edge and a failure a broken one. */
withDefaults(defineProps<{ value: number | null; success?: boolean | null }>(), { success: null })
</script>

<template>
  <span class="die display" :data-success="success">
    <svg viewBox="0 0 40 40" aria-hidden="true"><path d="M20 1.5 38 16v9L20 38.5 2 25v-9Z" /></svg>
    <span>{{ value ?? '' }}</span>
  </span>
</template>

<style scoped>
.die {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  font-size: 1.35em;
}
.die > * {
  grid-area: 1 / 1;
}
svg {
  width: 100%;
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 2;
  stroke-linejoin: round;
}
[data-success='true'] svg {
  fill: var(--good-wash);
  stroke: var(--good);
  stroke-width: 3;
}
[data-success='false'] svg {
  stroke-dasharray: 3 3;
}
[data-success='false'] {
  color: var(--ink-soft);
}
</style>
