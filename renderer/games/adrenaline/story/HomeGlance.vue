<script setup lang="ts">
import type { Summary } from '@shared/campaign/reports/summary'
import { characterOf } from '@shared/games/adrenaline/data/characters'
import FittedName from '@renderer/ui/FittedName.vue'
import { colourOf } from '../parts/looks'

defineProps<{ summary: Summary }>()
</script>

<template>
  <span
    v-for="{ name, points, entrantId } in summary.top"
    :key="name"
    class="bar one-line"
    :style="{ '--own': colourOf(characterOf(entrantId)) }"
  >
    <FittedName class="display" :text="name" />
    <b class="headline">{{ points }}</b>
  </span>
  <span v-if="!summary.top.length" class="bar display one-line">The arena is waiting</span>
</template>

<style scoped>
.bar {
  --headline-ink: var(--own);
  --headline-shadow: none;

  flex: 1;
  height: 2.4rem;
  padding-inline: var(--space-2);
  border-left: 6px solid var(--own, var(--pink));
  background: #2a2050;
  font-size: 1.3rem;
  transform: skewX(-12deg);
}
.headline {
  transform: skewX(12deg);
}
</style>
