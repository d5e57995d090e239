<script setup lang="ts">
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import type { DraftView } from '@shared/games/adrenaline/roster/character-draft'
import CharacterFace from '../parts/CharacterFace.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import { LOOKS } from '../parts/looks'

defineProps<{ view: DraftView }>()
</script>

<template>
  <div class="draft">
    <h2 class="truncate">{{ view.prompt }}</h2>
    <ul aria-label="Characters">
      <li
        v-for="{ character, holder, photo, lines } in view.cards"
        :key="character"
        :style="{ borderColor: holder ? LOOKS[character].colour : undefined }"
      >
        <p class="who display">
          <CharacterFace :character="character" :photo="photo" />
          {{ CHARACTERS[character].name }}
          <bdi class="holder truncate">{{ holder }}</bdi>
        </p>
        <div class="one-line">
          <CharacterFigure :character="character" />
          <div class="grow">
            <p v-for="({ name, text }, index) in lines" :key="index" class="card two-lines">
              <b>{{ name }}</b>
              {{ text }}
            </p>
          </div>
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.draft {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
}
h2 {
  color: var(--accent);
  font-size: 2.25rem;
  line-height: 1.15;
}
ul {
  display: grid;
  grid-template: repeat(2, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
  gap: var(--space-2);
}
li {
  padding: var(--space-2);
  overflow: hidden;
  border: 0.15rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.figure {
  --figure: 8rem;

  flex: none;
  margin-inline: -0.75rem;
}
.who {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  /* As tall as a photo, so that the cards' texts start level. */
  min-height: 1.5em;
  font-size: var(--text-l);
  white-space: nowrap;
}
.holder {
  margin-left: auto;
  color: var(--accent);
}
.card {
  margin-top: var(--space-1);
  font-size: var(--text-s);
  line-height: 1.25;
  -webkit-line-clamp: 4;
}
</style>
