<script setup lang="ts">
import { HEIGHT, SHORE, type Strip } from './map-layout'

/** The river, the far shore and the road of one strip of the map. */
defineProps<{ strip: Strip; width: number }>()
const RIVER = 'M-34-130C-54-70 12-60 0 0S36 70 22 130'
</script>

<template>
  <svg :viewBox="`0 0 ${width} ${HEIGHT}`" aria-hidden="true">
    <g v-if="strip.bridge" :transform="`translate(${strip.bridge.x} ${strip.bridge.y})`">
      <path class="banks" :d="RIVER" />
      <path class="river" :d="RIVER" />
      <path
        class="bridge"
        :transform="`rotate(${strip.bridge.angle})`"
        d="M-17-13l4 4h26l4-4M-17 13l4-4h26l4 4"
      />
    </g>
    <g v-if="strip.rescue" :transform="`translate(${width - SHORE})`">
      <path class="shore" d="M36-2C-4 50 24 90 6 130S26 190-4 222H152V-2Z" />
    </g>
    <path class="verge" :d="strip.road" />
    <path class="ahead" :d="strip.road" />
    <path class="road" :d="strip.travelled" />
    <path
      v-if="strip.rescue && !strip.rescue.isAhead"
      class="road"
      :d="`M${width - SHORE - 17} 97l21 13-22 12`"
    />
  </svg>
</template>

<style scoped>
svg {
  --water: #b4bfb8;

  position: absolute;
  inset: 0;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.banks {
  stroke: #9aa8a0;
  stroke-width: 27;
}
.river {
  stroke: var(--water);
  stroke-width: 25;
}
.shore {
  fill: var(--water);
  stroke: #9aa8a0;
}
.verge {
  stroke: var(--notice-paper);
  stroke-width: 12;
}
.bridge,
.ahead,
.road {
  stroke: var(--black);
  stroke-width: 2.5;
}
.ahead {
  stroke-dasharray: 6 9;
}
.road {
  stroke-width: 5.5;
}
@media print {
  svg {
    --water: #fff;
  }
}
</style>
