<script setup lang="ts">
import { computed } from 'vue'
import type { Mark } from '@shared/games/infection/match/words/route'
import FittedName from '@renderer/ui/FittedName.vue'

const props = defineProps<{ mark: Mark }>()

/** The Rescue point's name suggests what is drawn there. Any other name gets a camp. */
const SHAPES = [
  {
    names: /ferry|boat|ship|pier|quay|dock|harbou?r|marina|wharf|island/i,
    body: 'M-62-16H66L52 4H-54ZM-44-16V-32H40L48-16ZM-26-32V-44H22V-32ZM-10-44L-12-58H0L2-44Z',
    lights: 'M-35-24h3m8 0h3m8 0h3m8 0h3m8 0h3m8 0h3m8 0h3',
    lines: 'M-60 13q8-6 16 0t16 0 16 0 16 0 16 0 16 0 16 0',
  },
  {
    names: /heli|chopper|roof|airfield|airport|airlift/i,
    body: 'M-64-44H-56L-48-30-10-32Q0-42 22-42 52-40 56-16 56-4 40-4H2Q-10-6-16-18L-56-22ZM12-50H20V-40H12Z',
    lights: 'M30-30l10 3 4 7H30ZM6-25h8',
    lines: 'M-30-52H64M-6 8H46q6 0 9-5M8-4V8M34-4V8',
  },
  {
    names: /convoy|bus|truck|train|road/i,
    body: 'M-62-46H22V-36H44L58-22 64-20V-4H-62ZM-48 0a11 11 0 1 0 0-.1ZM30 0a11 11 0 1 0 0-.1Z',
    lights: 'M32-28h8l5 6H32ZM-20-35v18M-29-26h18',
    lines: 'M-64 15H64',
  },
]
const CAMP = {
  body: 'M-58 8V-16L-26-44H14L46-16V8ZM55-62H32L38-54 32-46H55Z',
  lights: 'M-6-28v20M-16-18H4',
  lines: 'M56 8V-62M-64 9H64',
}
const shape = computed(() => SHAPES.find(({ names }) => names.test(props.mark.label)) ?? CAMP)
</script>

<template>
  <div class="rescue-point marker-pen">
    <p v-if="!mark.isAhead" class="out">We’re out!</p>
    <svg viewBox="-68 -66 136 86" :data-ahead="mark.isAhead" aria-hidden="true">
      <path class="body" :d="shape.body" />
      <path class="lights" :d="shape.lights" />
      <path :d="shape.lines" />
    </svg>
    <FittedName class="name" :text="mark.label" :wrapped="0.9" />
  </div>
</template>

<style scoped>
.rescue-point {
  position: absolute;
  inset: 0 0.45em 0 auto;
  display: grid;
  grid-template-columns: 7.3em;
  align-content: center;
  gap: 0.4em;
  text-align: center;
}
.out {
  font-size: 1.2em;
  rotate: -6deg;
}
.name {
  rotate: -3deg;
}
svg {
  fill: none;
  stroke: var(--black);
  stroke-width: 3;
  stroke-linecap: round;
  stroke-linejoin: round;
}
svg:not([data-ahead]) .body {
  fill: var(--black);
}
.lights {
  stroke: var(--amber);
  stroke-width: 5.5;
}
</style>
