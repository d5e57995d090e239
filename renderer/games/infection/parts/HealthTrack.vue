<script setup lang="ts">
defineProps<{ boxes: number; hits: number }>()
</script>

<template>
  <svg class="health" :viewBox="`0 0 ${boxes * 20 - 2} 18`" aria-hidden="true">
    <g
      v-for="box in boxes"
      :key="box"
      :transform="`translate(${(box - 1) * 20})`"
      :data-ticked="box <= hits"
    >
      <rect x="1" y="1" width="16" height="16" :rx="box === boxes ? 8 : 3" />
      <path v-if="box <= hits" d="m5.5 5.5 7 7m0-7-7 7" />
    </g>
  </svg>
</template>

<style scoped>
.health {
  flex: none;
  height: 1.05em;
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 1.5;
}
[data-ticked='true'] {
  fill: var(--bad);
  stroke: var(--bad);
}
path {
  stroke: var(--on-fill);
  stroke-width: 2.2;
  stroke-linecap: round;
}
</style>
