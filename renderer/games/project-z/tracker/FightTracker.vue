<script setup lang="ts">
import CountUp from './CountUp.vue'
import FightBoard from './FightBoard.vue'
import { provideFight } from './use-fight'

const { isCounting } = provideFight()
</script>

<template>
  <div class="board">
    <CountUp v-if="isCounting" />
    <FightBoard v-else />
  </div>
</template>

<style scoped>
/* Each child sets its own grid area. Play and the count-up share the grid, so that no tile moves. */
.board {
  display: grid;
  grid-template:
    'turn turn' auto
    'teams now' minmax(0, 1fr)
    'actions actions' auto / minmax(0, 1fr) clamp(19rem, 28%, 30rem);
  gap: var(--space-1) var(--space-2);
  height: 100%;
  min-height: 34rem;
  padding: var(--space-1) var(--space-2) var(--space-2);
}
:deep(.side-panel) {
  grid-area: now;
  min-height: 0;
}
:deep(.side-panel > .body) {
  min-height: 0;
  overflow: auto;
  outline-offset: -3px;
}
@media (max-width: 900px) {
  .board {
    grid-template: 'turn' 'now' 'teams' 'actions' / minmax(0, 1fr);
    height: auto;
  }
}
</style>
