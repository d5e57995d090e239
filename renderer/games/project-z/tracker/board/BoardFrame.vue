<template>
  <div class="board"><slot /></div>
</template>

<style scoped>
/* Its parts name their areas. Play and the count-up share it, so that no tile moves between them. */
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
@media (max-width: 900px) {
  .board {
    grid-template: 'turn' 'now' 'teams' 'actions' / minmax(0, 1fr);
    height: auto;
  }
}
</style>
