<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Chart } from '@shared/core/report'
import { FRAME, layOutChart } from './chart-layout'

const props = defineProps<{ chart: Chart }>()
const layout = computed(() => layOutChart(props.chart))
const MAX_MARKED = 30

// Past six lines nobody can follow one, so only the top three and the one picked stand out.
const MAX_PLAIN = 6
const picked = ref<number | null>(null)
const ranked = computed(() =>
  [...layout.value.lines.entries()].sort(([, a], [, b]) => b.final - a.final),
)
const isCrowded = computed(() => ranked.value.length > MAX_PLAIN)
const standsOut = (index: number) =>
  !isCrowded.value ||
  index === picked.value ||
  ranked.value.slice(0, 3).some(([top]) => top === index)

// Each line has a dash and a marker as well as a colour, so it reads in black and white too.
const COLOURS = ['blue', 'red', 'green', 'purple', 'yellow', 'grey', 'orange']
const DASHES = ['none', '8 4', '2 4', '12 3 2 3', '4 4']
const MARKERS = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-4-4h8v8h-8z',
  'M0-5 5 4H-5z',
  'M0-5 5 0 0 5-5 0z',
  'M0 5 5-4H-5z',
  'M-2-5h4v10h-4z',
]
const look = (index: number) => ({
  style: {
    color: props.chart.series[index]?.colour ?? `var(--${COLOURS[index % COLOURS.length]})`,
  },
  dash: standsOut(index) ? DASHES[index % DASHES.length] : 'none',
  marker: MARKERS[index % MARKERS.length],
})
</script>

<template>
  <figure class="line-chart">
    <svg :viewBox="`0 0 ${FRAME.width} ${FRAME.height}`" role="img" :aria-label="chart.title">
      <g v-for="{ value, y } in layout.ticks" :key="value">
        <line :x1="FRAME.left" :x2="FRAME.right" :y1="y" :y2="y" />
        <text :x="FRAME.left - 9" :y="y + 4" text-anchor="end">{{ value }}</text>
      </g>
      <text
        v-for="{ text, x } in layout.labels"
        :key="x"
        :x="x"
        :y="FRAME.height - 5"
        :text-anchor="x > FRAME.right - 30 ? 'end' : 'middle'"
      >
        {{ text }}
      </text>
      <g
        v-for="[index, { points }] in ranked.toReversed()"
        :key="index"
        :data-faint="!standsOut(index)"
        class="series"
        :style="look(index).style"
      >
        <polyline
          :points="points.map(({ x, y }) => `${x},${y}`).join(' ')"
          :stroke-dasharray="look(index).dash"
        />
        <path
          v-for="{ x, y } in points.length > MAX_MARKED ? points.slice(-1) : points"
          :key="x"
          :d="look(index).marker"
          :transform="`translate(${x} ${y})`"
        />
      </g>
    </svg>
    <figcaption class="row small">
      <component
        :is="isCrowded ? 'button' : 'span'"
        v-for="[index, { name, final }] in ranked"
        :key="index"
        :aria-pressed="isCrowded ? standsOut(index) : undefined"
        @click="picked = picked === index ? null : index"
      >
        <svg
          v-if="standsOut(index)"
          class="series"
          viewBox="-18 -6 36 12"
          :style="look(index).style"
          aria-hidden="true"
        >
          <polyline points="-18,0 18,0" :stroke-dasharray="look(index).dash" />
          <path :d="look(index).marker" />
        </svg>
        <bdi>{{ name }}</bdi>
        {{ ' ' }}
        <b>{{ final }}</b>
      </component>
    </figcaption>
  </figure>
</template>

<style scoped>
.line-chart > svg {
  display: block;
  width: 100%;
  max-height: 17rem;
  overflow: visible;
}
line {
  stroke: var(--line);
}
text {
  fill: var(--ink-soft);
  font-size: 12px;
}
polyline {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linejoin: round;
}
path {
  fill: currentColor;
}
[data-faint='true'] polyline {
  stroke: var(--line-strong);
  stroke-width: 0.75;
  opacity: 0.6;
}
[data-faint='true'] path {
  display: none;
}
@media screen {
  button {
    min-width: var(--target);
    min-height: var(--target);
  }
}
figcaption {
  justify-content: center;
  column-gap: var(--space-4);
  margin-top: var(--space-2);
}
figcaption svg {
  width: 2.25rem;
  margin-right: var(--space-1);
}
</style>
