<script setup lang="ts">
import { computed } from 'vue'
import { FLIPPED_VALUES, POINT_VALUES, type Board } from '@shared/games/adrenaline/data/board'
import SkullShape from './SkullShape.vue'

/** What a board pays now, by most damage, after a skull for each death. */
const props = defineProps<{ board: Pick<Board, 'deaths' | 'flipped'> }>()
const MAX_SHOWN = 4
const values = computed(() => {
  const { flipped, deaths } = props.board
  return [...(flipped ? FLIPPED_VALUES : POINT_VALUES.slice(deaths)), 1].slice(0, MAX_SHOWN)
})
</script>

<template>
  <span class="worth display" role="img" :aria-label="`Worth ${values.join(', ')}`">
    <svg v-for="death in board.flipped ? 0 : board.deaths" :key="death" viewBox="-11 -11 22 22">
      <SkullShape :x="0" :y="0" />
    </svg>
    <b v-for="(value, index) in values" :key="index" :class="{ soft: index }">{{ value }}</b>
  </span>
</template>

<style scoped>
.worth {
  display: flex;
  align-items: baseline;
  justify-content: center;
  gap: 0.3em;
  line-height: 1;
}
b:first-of-type {
  font-size: 1.6em;
}
svg {
  flex: 0 1 0.8em;
  min-width: 0;
  margin-inline: -0.1em;
  fill: var(--bad);
}
</style>
