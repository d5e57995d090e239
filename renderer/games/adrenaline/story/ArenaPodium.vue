<script setup lang="ts">
import { ordinal } from '@shared/core/words'
import FittedName from '@renderer/ui/FittedName.vue'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import { colourOf } from '../parts/looks'
import type { Placed } from './placed'

/** The first three, 31 em wide and 25 high. Those who are level stand at one height. */
defineProps<{ placed: Placed[] }>()
</script>

<template>
  <div class="podium" aria-hidden="true">
    <div
      v-for="one in placed.slice(0, 3)"
      :key="one.id"
      class="stand"
      :data-place="one.place"
      :style="{ '--own': colourOf(one.character) }"
    >
      <CharacterFigure v-if="one.character" :character="one.character" :has-cup="one.place === 1" />
      <AppPortrait v-else :id="one.id" class="bust" :photo="one.photo" />
      <div class="step">
        <p class="place headline">
          <AppPhoto v-if="one.character" class="face" :photo="one.photo" />
          <span>
            {{ one.place }}
            <small>{{ ordinal(one.place).slice(-2) }}</small>
          </span>
        </p>
        <FittedName class="name display" :text="one.name" :wrapped="0.6" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.podium {
  display: flex;
  align-items: end;
  justify-content: center;
  height: 100%;
}
.stand {
  --figure: 11em;
  --step: 1;

  display: grid;
  grid-template-columns: 10em;
  justify-items: center;
}
.stand:nth-child(2) {
  order: -1;
}
[data-place='1'] {
  --figure: 13.5em;
  --step: 1.55;
}
[data-place='2'] {
  --figure: 11.7em;
  --step: 1.22;
}
.step {
  width: 100%;
  height: calc(var(--step) * 5.4em);
  padding: 0.2em 0.4em;
  border: 0.09em solid #4a3c80;
  border-top: 0.4em solid var(--own);
  background: var(--surface);
  text-align: center;
}
.place {
  --headline-ink: var(--own);
  --headline-shadow: none;

  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.15em;
  font-size: calc(var(--step) * 2.5em);
}
small {
  font-size: 0.48em;
}
.name {
  font-size: calc(var(--step) * 1.55em);
  line-height: 1;
  text-transform: uppercase;
}
:deep(.face) {
  width: 0.85em;
  border-radius: 50%;
}
:deep(.bust) {
  width: calc(var(--figure) * 0.65);
  border-radius: 1em 1em 0 0;
}
</style>
