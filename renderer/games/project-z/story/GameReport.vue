<script setup lang="ts">
import { computed } from 'vue'
import { taleOf } from '@shared/games/project-z/scenarios/tales'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { ToldProps } from '@renderer/kit/story-props'
import AppPage from '@renderer/ui/AppPage.vue'
import FittedName from '@renderer/ui/FittedName.vue'
import TableMap from '../map/TableMap.vue'
import { zoneColour } from '../parts/zones'
import FallList from './FallList.vue'
import ScoreSign from './ScoreSign.vue'
import TeamSnapshot from './TeamSnapshot.vue'
import { tell } from './told-game'

const props = defineProps<ToldProps<ProjectZ>>()
const story = computed(() => tell(props.season, props.told))
</script>

<template>
  <div class="report game-ground">
    <AppPage :title="told.match.title" :about="story.about" has-banner>
      <template #actions><slot name="actions" /></template>
      <h2 class="outcome display"><FittedName :text="story.outcome" /></h2>
      <div class="sides">
        <section
          v-for="(side, index) in story.sides"
          :key="index"
          class="side"
          :aria-label="side.label"
          :style="zoneColour(side.zone)"
        >
          <ScoreSign :side="side" :terms="side.terms" />
          <ul v-if="side.living.length" aria-label="Still standing">
            <li v-for="one in side.living" :key="one.id">
              <TeamSnapshot :of="one" />
              <b v-if="one.loot !== undefined" class="loot display">Loot {{ one.loot || '' }}</b>
              <p v-if="one.note" class="note">{{ one.note }}</p>
            </li>
          </ul>
        </section>
        <div v-if="story.scenario" class="where">
          <TableMap v-if="told.match.state" :scenario="story.scenario" />
          <p class="soft small as-typed">{{ taleOf(story.scenario) }}</p>
        </div>
      </div>
      <section v-if="story.falls.length">
        <h2 class="ruled-title headline">The fallen</h2>
        <FallList :falls="story.falls" />
      </section>
    </AppPage>
  </div>
</template>

<style scoped>
.report :deep(.page-banner + .app-page) {
  min-height: 0;
}
.outcome {
  font-size: 2rem;
  line-height: 1.05;
}
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
  align-items: start;
  gap: var(--space-5);
}
.where {
  grid-area: 1 / 3 / span 2;
  width: 20vw;
  max-width: 18rem;
}
.where p {
  margin-top: var(--space-2);
}
.side {
  padding-top: 0.3rem;
  border-top: 0.3rem solid var(--side);
}
.side:nth-child(odd) {
  grid-column: 1;
}
.side:nth-child(even) {
  grid-column: 2;
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 1.1em 0.7em;
  margin-top: var(--space-4);
  font-size: 0.7rem;
}
li {
  position: relative;
  width: 8em;
}
.loot {
  position: absolute;
  top: 5.6em;
  right: -0.3em;
  padding-inline: 0.4em;
  border-radius: 0.25em;
  background: var(--orange);
  color: var(--on-fill);
  font-size: 1.15em;
}
.note {
  margin-top: 0.3em;
  text-align: center;
}
</style>
