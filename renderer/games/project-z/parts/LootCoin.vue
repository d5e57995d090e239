<script setup lang="ts">
defineProps<{ letter: string }>()
</script>

<template>
  <span class="coin" aria-hidden="true">{{ letter }}</span>
</template>

<style scoped>
.coin {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 0.3rem;
  background: var(--orange);
  color: var(--on-fill);
  font: 600 1.05rem / 1 var(--font-display);
}
</style>
