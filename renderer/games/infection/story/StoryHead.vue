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
    <div class="flight" />
    <div class="actions row"><slot /></div>
  </div>
</template>

<style scoped>
.story-head {
  min-height: 6.75rem;
  padding: var(--space-2) var(--space-5);
  background-image: url('../art/skyline.svg');
  background-repeat: no-repeat;
  background-size: 56% auto;
}
/* The runners take what room the title and the buttons leave, so that nothing covers them. */
.flight {
  flex: 1;
  align-self: stretch;
  margin-bottom: calc(-1 * var(--space-2));
  background: url('../art/flight.svg') center bottom / contain no-repeat;
}
.title {
  flex: 0 1 max(42%, 26rem);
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
