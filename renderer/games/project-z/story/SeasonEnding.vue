<script setup lang="ts">
import { computed } from 'vue'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import GraveRow from './GraveRow.vue'
import HonourSigns from './HonourSigns.vue'
import LeagueTable from './LeagueTable.vue'
import { summitOf } from './season'
import StreetScene from './StreetScene.vue'
import TeamSnapshot from './TeamSnapshot.vue'

const props = defineProps<SeasonProps<ProjectZ>>()
const summit = computed(() => summitOf(props.season))
</script>

<template>
  <div class="ending game-ground">
    <StreetScene class="scene" :team="summit.living">
      <div class="top row">
        <h1 class="display"><FittedName :text="season.campaign.title" /></h1>
        <slot name="actions" />
      </div>
      <section class="champion" :aria-label="summit.title">
        <p class="title headline">{{ summit.title }}</p>
        <h2 v-if="summit.name" class="headline">
          <FittedName :text="summit.name" :wrapped="0.5" />
        </h2>
        <p class="why">{{ summit.why }}</p>
      </section>
    </StreetScene>
    <div class="app-page stack">
      <div class="faces">
        <TeamSnapshot v-for="one in summit.faces" :key="one.id" :of="one" />
      </div>
      <div class="columns">
        <LeagueTable :rows="summit.placed" />
        <HonourSigns :honours="season.honours" />
      </div>
      <section v-if="summit.fallen.length">
        <h2 class="ruled-title headline">The fallen</h2>
        <GraveRow :fallen="summit.fallen" has-teams />
      </section>
    </div>
  </div>
</template>

<style scoped>
.ending {
  min-height: 100%;
}
.scene {
  --figures: 40%;

  height: clamp(21rem, 28vw, 30rem);
}
.top {
  padding: var(--space-2) var(--space-5) 0;
}
h1 {
  flex: 1;
  text-transform: uppercase;
}
.champion {
  padding-inline: var(--space-6);
  text-align: center;
}
.title {
  color: var(--bone);
  font-size: 1.5rem;
  letter-spacing: 0.3em;
}
.champion h2 {
  font-size: clamp(4rem, 5.5vw, 6rem);
}
.why {
  display: inline-block;
  padding-inline: var(--space-3);
  background: var(--ground);
  font-weight: 600;
}
.app-page {
  min-height: 0;
}
.faces {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.2em 0.8em;
  font-size: min(1vw, 0.95rem);
}
.columns {
  gap: var(--space-6);
}
</style>
