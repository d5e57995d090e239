<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@shared/games/infection/match/views'
import DieFace from '../parts/DieFace.vue'
import FitBox from '../parts/FitBox.vue'
import PartyScene from '../parts/PartyScene.vue'
import RangeBands from '../parts/RangeBands.vue'
import RecapText from '../parts/RecapText.vue'
import PoolMeter from './PoolMeter.vue'

const props = defineProps<{ view: PublicView }>()
/** What Safehouse gives the table to read aloud. Once a Fight is placed, the ranges need the room. */
const story = computed(() => (props.view.fight?.placed ? null : props.view.scene))
const prompt = computed(() => {
  const { fight, prompt } = props.view
  return story.value && !fight ? { ...prompt, headline: story.value.title } : prompt
})
const isLong = computed(() => prompt.value.headline.length > (prompt.value.detail ? 16 : 28))
</script>

<template>
  <div class="journey-display" :data-story="!!story">
    <div class="now one-line">
      <h2 class="two-lines headline" :data-long="isLong">{{ prompt.headline }}</h2>
      <FitBox
        v-if="prompt.detail"
        class="detail"
        :of="prompt"
        :across="1"
        :least="0.5"
        :most="1.15"
      >
        <p>{{ prompt.detail }}</p>
      </FitBox>
      <p class="where display">
        {{ view.progress }}
        <span v-if="view.fight" class="in-pool">Infected pool {{ view.pool }}</span>
      </p>
    </div>
    <FitBox v-if="story" class="story" :of="story" :across="1" :least="0.5" :most="1.5">
      <p dir="auto">{{ story.lines.join(' ') }}</p>
    </FitBox>
    <div v-if="view.recap" class="previously notice-paper">
      <RecapText :lines="view.recap" :least="0.4" />
    </div>
    <template v-else-if="view.fight">
      <RangeBands :view="view" :fight="view.fight" :least="0.4" />
      <ol class="order">
        <li
          v-for="go in view.fight.goes"
          :key="go.id"
          :data-active="go.id === view.fight.active"
          :data-gone="!!go.told"
        >
          <DieFace :value="go.roll" :success="go.success" />
          <bdi class="display two-lines">{{ go.name }}</bdi>
        </li>
      </ol>
    </template>
    <template v-else>
      <PartyScene :view="view" is-display :is-low="!!story" />
      <PoolMeter :pool="view.pool" />
    </template>
  </div>
</template>

<style scoped>
.journey-display {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
}
.journey-display[data-story='true'] {
  grid-template-rows: auto minmax(0, 2fr) minmax(0, 3.6fr) auto;
}
.story {
  align-items: center;
  font-weight: 600;
  line-height: 1.25;
}
.now {
  gap: var(--space-4);
  height: 3.6rem;
}
h2 {
  color: var(--accent);
  font-size: 2.5rem;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
h2[data-long='true'] {
  font-size: 1.5rem;
}
.detail {
  flex: 1 0 35%;
  align-items: center;
  height: 100%;
  font-weight: 600;
  line-height: 1.2;
}
.where {
  flex: none;
  margin-inline-start: auto;
  color: var(--accent);
  letter-spacing: 0.05em;
  text-align: end;
  text-transform: uppercase;
}
.in-pool {
  display: block;
  color: var(--harm);
}
.previously {
  display: grid;
  padding: var(--space-2) var(--space-3);
}
/* On the display the route is drawn on a street map. */
:deep(.route) {
  padding: 0.5em 0 0.3em;
  background-image: url('../art/streets.svg');
  background-size: cover;
}

.order {
  display: flex;
  flex-wrap: wrap;
  font-size: 0.8rem;
  gap: var(--space-1);
}
.order li {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  gap: var(--space-1);
  padding: 0.1rem 0.25rem;
  border-radius: var(--radius);
}
.order bdi {
  max-width: 8.5em;
  font-size: 1rem;
  line-height: 1;
}
.order [data-gone='true'] {
  color: var(--ink-soft);
}
.order [data-active='true'] {
  box-shadow: 0 0 0 0.18rem var(--accent);
}
</style>
