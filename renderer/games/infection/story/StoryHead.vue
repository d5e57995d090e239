<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import InfectionEmblem from '../parts/InfectionEmblem.vue'

/** The slot holds the page's buttons. */
defineProps<{ about: string; title: string }>()
</script>

<template>
  <div class="story-head game-banner row">
    <div class="title one-line">
      <InfectionEmblem aria-hidden="true" />
      <div class="grow">
        <p class="display">{{ about }}</p>
        <h1 class="headline"><FittedName :text="title" :wrapped="0.5" /></h1>
      </div>
    </div>
    <div class="actions row"><slot /></div>
  </div>
</template>

<style scoped>
.story-head {
  justify-content: space-between;
  min-height: 6.75rem;
  padding: var(--space-2) var(--space-5);
}
.title {
  flex: 0 1 max(44%, 22rem);
  gap: var(--space-3);
}
svg {
  flex: none;
  width: 4.4rem;
  forced-color-adjust: auto;
}
p {
  font-size: 1.06rem;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
h1 {
  font-size: 3.6rem;
}
</style>
