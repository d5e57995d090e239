<script setup lang="ts">
import { computed } from 'vue'

/** A count, chalked up in fives. The caller gives the figure beside it. */
const { count } = defineProps<{ count: number }>()
const xOf = (mark: number) => 3 + Math.floor(mark / 5) * 24 + (mark % 5) * 4.5
const strokes = computed(() =>
  Array.from({ length: count }, (_, mark) =>
    mark % 5 === 4 ? `M${xOf(mark) - 20} 13l18-9` : `M${xOf(mark)} 2l${mark % 2 ? 0.6 : -0.5} 13`,
  ).join(''),
)
const width = computed(() => xOf(count - 1) + 2)
</script>

<template>
  <svg
    class="tally"
    :viewBox="`0 0 ${width} 17`"
    :style="{ width: `${width / 13}em` }"
    aria-hidden="true"
  >
    <path :d="strokes" />
  </svg>
</template>

<style scoped>
svg.tally {
  min-width: 0;
  height: 1.3em;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  forced-color-adjust: auto;
}
</style>
