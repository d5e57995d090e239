<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import InfectionEmblem from '../parts/InfectionEmblem.vue'

/** A title on paper, over a line of hazard tape. It is sized in em. */
defineProps<{ about: string; title: string }>()
</script>

<template>
  <header class="keep-together">
    <div class="one-line">
      <InfectionEmblem class="emblem" aria-hidden="true" />
      <div class="grow">
        <p class="display">{{ about }}</p>
        <h1 class="headline"><FittedName :text="title" :wrapped="0.55" /></h1>
      </div>
    </div>
    <svg class="tape" viewBox="0 0 600 7" aria-hidden="true"><path d="M-4 3.5H620" /></svg>
  </header>
</template>

<style scoped>
header {
  break-after: avoid;
}
.emblem {
  width: 3.8em;
}
p {
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
h1 {
  margin: 0;
  padding: 0;
  border: 0;
  font-size: 2.8em;
}
.tape {
  display: block;
  margin-block: 1.5mm 3mm;
  border: 0.75pt solid;
}
.tape path {
  stroke: var(--amber);
  stroke-width: 7;
  stroke-dasharray: 10;
  transform: skewX(-45deg);
}
</style>
