<script setup lang="ts">
import type { Mark } from '@shared/games/infection/match/words/route'

/** What is drawn on the road itself at a mark. */
defineProps<{ mark: Mark }>()
const CROSS = 'M-12-11Q-1-2 11 12M11-13Q-2-1-12 12'
</script>

<template>
  <svg viewBox="-24 -24 48 48" :data-ahead="mark.isAhead" aria-hidden="true">
    <template v-if="mark.type === 'place'">
      <path class="amber" d="M-19 17V-5L0-22 19-5V17Z" />
      <path v-if="!mark.evening" class="ink" d="M-5 17V2H5V17Z" />
    </template>
    <circle v-else-if="mark.type === 'evening'" class="amber" r="16" />
    <template v-else-if="mark.type === 'death'">
      <path class="halo" :d="CROSS" />
      <path class="cross" :d="CROSS" />
    </template>
    <path
      v-else-if="mark.type === 'fight'"
      class="amber thin"
      d="M0-15 4-7 12-11 9-2 16 2 8 6 9 14 1 9-5 15-7 7-15 6-9 0-13-8-5-7Z"
    />
    <template v-else-if="mark.type === 'secret'">
      <path
        class="white thin"
        d="M-9-12H9Q14-12 14-7V3Q14 8 9 8H0L-8 15V8Q-14 8-14 3V-7Q-14-12-9-12Z"
      />
      <path d="M-7-2h0m7 0h0m7 0h0" />
    </template>
    <circle v-else class="white" r="6" />
    <text v-if="mark.evening" class="headline" :y="mark.type === 'place' ? 11 : 9">
      {{ mark.evening }}
    </text>
  </svg>
</template>

<style scoped>
svg {
  width: 3em;
  fill: none;
  stroke: var(--black);
  stroke-width: 3.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.amber {
  fill: var(--amber);
}
.white,
[data-ahead] .amber {
  fill: #fff;
}
.thin {
  stroke-width: 2.2;
}
.ink,
text {
  fill: var(--black);
  stroke: none;
}
text {
  font-size: 26px;
  text-anchor: middle;
}
.halo {
  stroke: var(--notice-paper);
  stroke-width: 11;
}
.cross {
  stroke: var(--blood);
  stroke-width: 6;
}
</style>
