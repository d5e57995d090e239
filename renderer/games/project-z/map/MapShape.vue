<script setup lang="ts">
import { computed } from 'vue'
import { zoneColour } from '../parts/zones'
import type { Drawn } from './items'

/** One thing on the map, drawn at 0,0 for its parent to move. `zombies` is how many enter here now. */
const props = defineProps<{
  item: Drawn
  tableWidth: number
  zombies?: number
  value?: number
  escalated?: boolean
}>()

/** The number of zombies is drawn away from the crowded centre, unless the table's edge is too near. */
const waveOffset = computed(() => {
  const { item, tableWidth } = props
  const outward = item.x > tableWidth / 2 ? 4.2 : -4.2
  return Math.min(item.x, tableWidth - item.x) < 8 ? -outward : outward
})
</script>

<template>
  <g v-if="item.area" class="area" :data-kind="item.area.kind" :style="zoneColour(item.zone)">
    <rect :width="item.area.width" :height="item.area.height" />
    <text
      v-if="item.area.width < 5"
      :transform="`translate(${item.area.width / 2} ${item.area.height / 2}) rotate(-90)`"
    >
      {{ item.mark }}
    </text>
    <text v-else x="0.6" y="1.2" class="corner">{{ item.mark }}</text>
  </g>
  <g v-else-if="item.list === 'loot'" class="loot">
    <rect x="-1.3" y="-1.3" width="2.6" height="2.6" rx="0.5" />
    <text>{{ item.mark }}</text>
    <text v-if="value !== 1" class="value" x="1.6" y="1.2">{{ value }} VP</text>
  </g>
  <g v-else class="entry-point" :data-escalated="escalated">
    <path d="M0-2.1 2.1 0 0 2.1-2.1 0Z" />
    <text>{{ item.mark }}</text>
    <text v-if="zombies" class="wave" :x="waveOffset">+{{ zombies }}</text>
  </g>
</template>

<style scoped>
.area rect {
  fill: color-mix(in srgb, var(--side) 14%, transparent);
  stroke: var(--side);
  stroke-width: 0.15;
}
.area[data-kind='terrain'] rect {
  fill: color-mix(in srgb, var(--side) 9%, transparent);
  stroke-width: 0.05;
}
.area:is([data-kind='exit'], [data-kind='safe']) rect {
  stroke-dasharray: 0.8 0.4;
  stroke-width: 0.25;
}
.area text {
  fill: var(--side);
  font-size: 1.6px;
}
.area .corner {
  text-anchor: start;
}
.loot rect {
  fill: var(--orange);
}
.entry-point path {
  fill: var(--surface);
  stroke: var(--accent);
  stroke-linejoin: round;
  stroke-width: 0.3;
}
.entry-point[data-escalated='true'] path,
.entry-point text {
  fill: var(--accent);
}
.loot text,
.entry-point[data-escalated='true'] text {
  fill: var(--on-fill);
}
.entry-point text.wave {
  fill: var(--ink);
  stroke: var(--surface);
  stroke-width: 0.6;
  font-size: 4.2px;
  paint-order: stroke;
}
.loot .value {
  fill: var(--ink);
  font-size: 1.7px;
  text-anchor: start;
}
@media print {
  .area[data-kind] rect,
  .loot rect {
    fill: none;
    stroke: #000;
  }
  .loot rect {
    fill: #fff;
    stroke-width: 0.15;
  }
  :is(.area, .loot) text {
    fill: #000;
  }
}
</style>
