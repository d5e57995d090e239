<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Marker } from '@shared/games/project-z/match/state'
import type { MapItem } from '@shared/games/project-z/scenarios/editing'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import { drawnItems, isSameItem, placeText, type Drawn } from './items'
import MapRulers from './MapRulers.vue'
import MapShape from './MapShape.vue'
import { useDragging } from './use-dragging'

/** The table to scale: one unit is one inch. */
const props = defineProps<{
  scenario: Scenario
  /** In a game: only markers that still lie where they began are drawn. */
  loot?: Marker[]
  wave?: number[] | null
  escalated?: boolean
  measured?: boolean
  editable?: boolean
  selected?: MapItem | null
}>()
const emit = defineEmits<{
  select: [item: MapItem]
  move: [item: MapItem, to: { x: number; y: number }]
  remove: [item: MapItem]
}>()

const isGone = ({ list, index }: Drawn) => {
  const marker = list === 'loot' ? props.loot?.[index] : undefined
  return !!marker && (marker.holder !== null || marker.lies !== 'placed')
}
const items = computed(() => drawnItems(props.scenario).filter((item) => !isGone(item)))
const ruled = computed(() =>
  items.value.filter((item) => !item.area && (props.measured || isSameItem(item, props.selected))),
)
const grid = computed(() => {
  const { width, height } = props.scenario
  const each = (inches: number) => Array.from({ length: Math.ceil(inches / 6) }, (_, n) => n * 6)
  return [
    ...each(width).map((x) => `M${x} 0V${height}`),
    ...each(height).map((y) => `M0 ${y}H${width}`),
  ]
})
const listenersOf = useDragging(useTemplateRef('svg'), emit)
const controlOf = (item: Drawn) => ({
  ...listenersOf(item),
  role: 'button',
  tabindex: 0,
  'aria-label': `${item.name}: ${placeText(props.scenario, item)}`,
  'aria-pressed': isSameItem(item, props.selected),
})
</script>

<template>
  <svg
    ref="svg"
    class="map"
    :viewBox="`-1 -1 ${scenario.width + 2} ${scenario.height + 2}`"
    :role="editable ? 'group' : 'img'"
    :aria-label="`Map of the table, ${scenario.width}″ by ${scenario.height}″`"
  >
    <rect class="table-edge" :width="scenario.width" :height="scenario.height" />
    <path class="grid" :d="grid.join('')" />
    <MapRulers :scenario="scenario" :points="ruled" />
    <g
      v-for="item in items"
      :key="item.list + item.index"
      :transform="`translate(${item.x + item.shift[0]} ${item.y + item.shift[1]})`"
      v-bind="editable ? controlOf(item) : {}"
    >
      <MapShape
        :item="item"
        :table-width="scenario.width"
        :zombies="wave?.[item.index]"
        :value="(loot ?? scenario.layout.loot)[item.index]?.value"
        :escalated="escalated"
      />
    </g>
  </svg>
</template>

<style scoped>
.map {
  display: block;
  width: 100%;
  font: 600 2.1px var(--font-display);
  text-anchor: middle;
  user-select: none;
}
.map :deep(text) {
  /* Not `dominant-baseline`: on paper it rounds such a small font's metrics, and letters drift. */
  baseline-shift: -0.35em;
}
.table-edge {
  fill: var(--surface);
  stroke: var(--line-strong);
  stroke-width: 0.2;
}
.grid {
  stroke: var(--line);
  stroke-width: 0.05;
}
/* This is set on the whole map, because Chromium ignores it on the shapes inside an SVG. */
.map[role='group'] {
  touch-action: none;
}
.map [role='button'] {
  outline: 0;
  cursor: grab;
}
.map [aria-pressed='true'] :deep(:is(rect, path)) {
  stroke: var(--ink);
  stroke-width: 0.45;
}
</style>
