<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'
import { colourOf } from '../parts/looks'
import type { Placed } from './placed'

defineProps<{ placed: Placed[]; label: string }>()
</script>

<template>
  <ol :aria-label="label">
    <li
      v-for="one in placed"
      :key="one.id"
      class="one-line"
      :data-first="one.place === 1"
      :style="{ '--own': colourOf(one.character) }"
    >
      <b class="place headline">{{ one.place }}</b>
      <CharacterBadge v-if="one.character" :character="one.character" />
      <span class="grow display">
        <FittedName class="name" :text="one.name" :wrapped="0.5" />
        <span class="detail truncate">{{ one.detail }}</span>
      </span>
      <b class="score headline">{{ one.score }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  --headline-shadow: none;

  display: flex;
  flex-direction: column;
  gap: 0.25em;
  min-height: 0;
}
/* The whole list is slanted by its parent, so each thing in it is stood upright again. */
li {
  flex: 0 1 3.6em;
  gap: 0.5em;
  min-height: 0;
  padding-right: 0.8em;
  background: var(--surface);
}
li > :not(.place) {
  transform: skewX(12deg);
}
[data-first='true'] {
  outline: 0.1em solid var(--own);
  outline-offset: -0.1em;
}
.place {
  --headline-ink: var(--ground);

  align-content: center;
  align-self: stretch;
  width: 1.5em;
  background: var(--own);
  font-size: 1.4em;
  font-style: normal;
  text-align: center;
}
.character-badge {
  font-size: 1.3em;
}
.name {
  font-size: 1.35em;
  line-height: 1;
}
.detail {
  display: block;
  color: var(--own);
  font-size: 0.9em;
}
.score {
  font-size: 2em;
}
</style>
