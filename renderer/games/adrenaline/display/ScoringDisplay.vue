<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@shared/games/adrenaline/match/views'
import FittedName from '@renderer/ui/FittedName.vue'
import ContestantStand from '../parts/ContestantStand.vue'
import KillFeed from '../parts/KillFeed.vue'
import KillshotTrack from '../parts/KillshotTrack.vue'

const props = defineProps<{ view: PublicView }>()
const cast = computed(() => props.view.fighters.map(({ character }) => character))
</script>

<template>
  <div class="scoring">
    <div class="top one-line">
      <h2 class="headline grow"><FittedName :text="view.progress" /></h2>
      <KillshotTrack :track="view.track" :skulls="view.skulls" :cast="cast" />
    </div>
    <ul aria-label="What each board is worth">
      <template v-for="(fighter, seat) in view.fighters" :key="seat">
        <li v-if="view.boards[seat]">
          <ContestantStand v-bind="fighter" :board="view.boards[seat]">
            {{ view.gone.includes(seat) ? 'gone home' : '' }}
          </ContestantStand>
        </li>
      </template>
    </ul>
    <div class="feed" :data-many="view.kills.length > 12">
      <KillFeed :kills="view.kills" :cast="cast" />
    </div>
  </div>
</template>

<style scoped>
.scoring {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
}
h2 {
  font-size: 2.5rem;
}
.top > svg {
  max-width: 60%;
  height: 3.25rem;
}
ul {
  --figure: 8rem;

  display: flex;
  justify-content: center;
  gap: var(--space-2);
}
li {
  flex: 0 1 11rem;
  min-width: 0;
  padding-top: var(--space-1);
  border-radius: var(--radius);
  background: var(--surface);
}
.feed {
  overflow: hidden;
}
[data-many='true'] {
  font-size: 0.75rem;
}
</style>
