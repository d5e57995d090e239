<script setup lang="ts">
import { veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { diceLine } from '@shared/games/project-z/roster/summary'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

/** Names the selected miniature, above what can be done with it. */
const { rulings, selected } = useFight()
</script>

<template>
  <section
    class="actions stack"
    aria-label="Selected miniature"
    :data-idle="!selected"
    :style="selected && zoneColour(selected.side.zone)"
  >
    <p v-if="selected" class="truncate small">
      <bdi class="selected">{{ selected.known }}</bdi>
      <span class="soft">
        · {{ [...veteranMarks(selected.fighter), `Move ${selected.card.move}″`].join(' · ') }} ·
        {{ diceLine(selected.card, selected.held, rulings) }}
      </span>
    </p>
    <div class="row"><slot /></div>
  </section>
</template>

<style scoped>
.actions {
  grid-area: actions;
  justify-content: center;
  gap: 2px;
  min-height: 4.75rem;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--side, var(--line));
  border-radius: var(--radius-l);
  background: var(--surface);
}
.selected {
  color: var(--side);
  font-weight: 700;
}
.row,
.row :deep(.row) {
  gap: var(--space-1);
  min-height: var(--target);
}
.row :deep(.row > span) {
  margin-inline: var(--space-1);
}
[data-idle='true'] > .row {
  justify-content: center;
  column-gap: var(--space-4);
}
.actions :deep(.button) {
  max-width: 13rem;
  padding-inline: 0.625rem;
}
/* Long team names give way, so that the bar keeps to one row and no tile moves. */
.actions :deep(.button.fatal) {
  flex: 1 1 4.75rem;
  min-width: 0;
  max-width: max-content;
}
@media (max-width: 1250px) {
  .actions :deep(kbd) {
    display: none;
  }
}
@media (max-width: 900px) {
  .actions[data-idle='false'] {
    position: sticky;
    bottom: 0;
    min-height: 0;
  }
  /* The buttons shrink, so that the sticky bar hides little of a zoomed screen. */
  .actions :deep(.button) {
    max-width: 10rem;
    font-size: var(--text-xs);
  }
}
</style>
