<script setup lang="ts">
import { signed, type Card } from '@shared/games/project-z/data/card'
import FittedName from '@renderer/ui/FittedName.vue'

/** A Character card as a road sign. A narrow one, over a lone miniature, leaves out its traits. */
defineProps<{ card: Card; isNarrow: boolean }>()
</script>

<template>
  <button type="button" class="road-sign" :data-narrow="isNarrow" aria-haspopup="dialog">
    <span class="title display" :data-text="card.title"><FittedName :text="card.title" /></span>
    <b class="grit truncate">
      {{ [`${card.grit} Grit`, ...(isNarrow ? [] : card.traits)].join(' · ') }}
    </b>
    <span class="profile">
      Move {{ card.move }}″ · Resil {{ card.resilience }} · Melee {{ signed(card.melee) }} · Shoot
      {{ signed(card.shooting) }}
    </span>
  </button>
</template>

<style scoped>
.road-sign {
  display: grid;
  grid-template: 'title grit' 'title profile' / minmax(0, auto) min-content;
  align-content: center;
  align-items: center;
  column-gap: 0.9em;
  max-width: 100%;
  min-height: max(2.875em, var(--target));
  padding: 0.3em 0.8em;
  font-family: var(--font);
  font-weight: 400;
  line-height: 1.25;
  text-align: start;
}
.road-sign:hover {
  background: #1d6a4d;
}
.road-sign:focus-visible {
  outline: 3px solid var(--accent);
  outline-offset: 1px;
}
.title {
  grid-area: title;
  min-width: 0;
  font-size: 1.45em;
  font-weight: 800;
  line-height: 1;
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
/* A fitted name has no width of its own, so an unseen copy makes the sign wide enough. */
.title::before {
  display: block;
  height: 0;
  padding-right: 2px;
  overflow: hidden;
  content: attr(data-text) / '';
  white-space: nowrap;
}
.grit,
.profile {
  font-size: max(0.75em, 0.6875rem);
  white-space: nowrap;
}
.grit {
  grid-area: grit;
}
.profile {
  grid-area: profile;
}
[data-narrow='false'] .grit {
  contain: inline-size;
}
.road-sign[data-narrow='true'] {
  grid-template: 'title grit' 'profile profile' / minmax(0, 1fr) auto;
  column-gap: 0.3em;
  padding-inline: 0.6em;
}
[data-narrow='true'] .title {
  font-size: 1.15em;
}
[data-narrow='true'] .profile {
  font: 600 0.83em / 1.15 var(--font-display);
  white-space: normal;
}
</style>
