<script setup lang="ts">
defineProps<{ boxes: number; hits: number }>()
</script>

<template>
  <svg
    class="boxes"
    :viewBox="`0 0 ${boxes * 30 - 4} 26`"
    role="img"
    :aria-label="`${hits} of ${boxes} Health boxes ticked`"
  >
    <g v-for="box in boxes" :key="box" :transform="`translate(${(box - 1) * 30})`">
      <path d="M3 3H23V23H3Z" />
      <path v-if="box <= hits" class="cross" d="M3 4Q12 11 22 22M22 2Q11 12 3 23" />
    </g>
  </svg>
</template>

<style scoped>
.boxes {
  display: block;
  height: 1em;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  forced-color-adjust: auto;
}
.cross {
  stroke: var(--harm);
  stroke-width: 3.8;
}
</style>
