<script setup lang="ts">
import { computed } from 'vue'
import type { Season } from '@shared/campaign/club/club'
import { listed } from '@shared/core/words'
import { gameOf } from '@shared/games/list'
import { screensOf } from '../../games/screens'
import FittedName from '../../ui/FittedName.vue'
import { formatter } from '../../ui/times'
import PersonFace from './PersonFace.vue'

const MOST_FACES = 2
const monthOnly = formatter({ month: 'short', year: 'numeric' })

const props = defineProps<{ season: Season }>()
const faces = computed(() => props.season.champions.slice(0, MOST_FACES))

/** A champion's name is the headline. A whole party's names are too many, so their fate is. */
const words = computed(() => {
  const { name, isCooperative } = gameOf(props.season)
  const { title, names, why } = props.season.ending
  return isCooperative
    ? { over: name, large: title, under: listed(names) || why }
    : { over: `${name} · ${title}`, large: listed(names), under: why }
})
</script>

<template>
  <li class="game-ground" :data-game="season.game">
    <div class="game-edge" />
    <div class="honour one-line" :data-faces="faces.length">
      <PersonFace v-for="person in faces" :key="person.key" :person="person" />
      <component
        :is="screensOf(season.game).emblem"
        v-if="!faces.length"
        class="emblem"
        aria-hidden="true"
      />
      <div class="grow">
        <p class="game display">{{ words.over }}</p>
        <p class="headline"><FittedName :text="words.large" :wrapped="0.55" /></p>
        <p class="title small breakable" dir="auto">{{ season.title }}</p>
        <p class="soft small">{{ monthOnly(season.ending.at) }} · {{ words.under }}</p>
      </div>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
}
.honour {
  --face: clamp(3.5rem, 6vw, 5.25rem);

  gap: var(--space-3);
  padding: var(--space-2) var(--space-4) var(--space-3);
}
[data-faces='2'] {
  --face: 3rem;
}
.emblem {
  flex: none;
  width: var(--face);
  height: var(--face);
  color: var(--accent);
}
.game {
  color: var(--accent);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.headline {
  margin-block: var(--space-1);
  font-size: 2.125rem;
}
.title {
  font-weight: 600;
}
</style>
