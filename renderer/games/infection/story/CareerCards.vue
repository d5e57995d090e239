<script setup lang="ts">
import { computed } from 'vue'
import { careerOf, livesOf } from '@shared/games/infection/roster/lives'
import type { Infection } from '@shared/games/infection/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import StampedFace from '../parts/StampedFace.vue'

const MAX_CARDS = 60
const props = defineProps<SeasonProps<Infection>>()
const lives = computed(() =>
  livesOf(props.season.campaign, props.season.finished).filter(({ parts }) => parts.length),
)
</script>

<template>
  <div class="careers game-ground stack">
    <ul aria-label="Careers">
      <li v-for="life in lives.slice(0, MAX_CARDS)" :key="life.id" class="notice-paper">
        <StampedFace :face="life" />
        <div class="grow">
          <h2 class="headline"><FittedName :text="life.name" /></h2>
          <p class="soft small" dir="auto">{{ life.note }}</p>
          <p class="career small">{{ careerOf(life) }}</p>
          <p v-if="life.epitaph" class="marker-pen" dir="auto">{{ life.epitaph }}</p>
        </div>
      </li>
    </ul>
    <p v-if="lives.length > MAX_CARDS">
      The other {{ lives.length - MAX_CARDS }} are under All the figures.
    </p>
  </div>
</template>

<style scoped>
.careers {
  padding: var(--space-4);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  gap: var(--space-4);
}
li {
  display: flex;
  align-items: start;
  gap: var(--space-3);
  padding: var(--space-3);
}
li :deep(.snapshot) {
  border: 0.15em solid;
}
h2 {
  font-size: var(--text-xl);
}
.career {
  margin-block: var(--space-1);
}
.marker-pen {
  color: var(--harm);
}
</style>
