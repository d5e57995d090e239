<script setup lang="ts">
/** With no value, it is left for a pencil. `--box` sets its size. */
defineProps<{ label: string; value?: number | string }>()
</script>

<template>
  <p class="number">
    <b class="display">{{ value }}</b>
    {{ label }}
  </p>
</template>

<style scoped>
.number {
  flex: none;
  font-size: 7.5pt;
  font-weight: 600;
  text-align: center;
}
b {
  display: grid;
  place-items: center;
  min-width: calc(var(--box) * 1.1);
  height: var(--box);
  padding-inline: 0.5mm;
  border: 1pt solid;
  border-radius: 1.5mm;
  font-size: calc(var(--box) * 0.72);
}
</style>
