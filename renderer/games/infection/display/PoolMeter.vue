<script setup lang="ts">
import { ref, watch } from 'vue'
import TokenPile from '../parts/TokenPile.vue'

/** The tokens that the Infected have yet to spend. Each new one drops on to the pile. */
const props = defineProps<{ pool: number }>()
const gained = ref(0)
watch(
  () => props.pool,
  (now, before) => (gained.value = now - before),
)
</script>

<template>
  <div class="pool one-line" role="group" aria-label="The pool">
    <p class="display">
      Infected pool
      <b>{{ pool }}</b>
    </p>
    <TokenPile class="pile" :tokens="pool" :most="40" />
    <p v-if="gained > 0" :key="pool" class="gained marker-pen">+{{ gained }}</p>
  </div>
</template>

<style scoped>
p {
  flex: none;
  color: var(--harm);
  font-size: 1.25rem;
  text-transform: uppercase;
}
.pile {
  flex-wrap: nowrap;
  min-width: 0;
}
.pile :deep(svg),
.gained {
  animation: drop 500ms ease-out;
}
@keyframes drop {
  from {
    opacity: 0;
    scale: 3;
  }
}
</style>
