<script setup lang="ts">
import type { Face } from '@shared/games/infection/match/faces'
import type { Telling } from '@shared/games/infection/match/words/fates'
import FittedName from '@renderer/ui/FittedName.vue'
import FateWall from '../parts/FateWall.vue'
import FitBox from '../parts/FitBox.vue'
import InfectionEmblem from '../parts/InfectionEmblem.vue'
import TownScene from './TownScene.vue'

defineProps<{ about: string; title: string; faces: Face[]; telling: Telling }>()
</script>

<template>
  <div class="fates-screen">
    <div class="game-edge" />
    <div class="top one-line">
      <InfectionEmblem aria-hidden="true" />
      <div class="grow">
        <p class="display"><FittedName :text="about" /></p>
        <h2 class="headline"><FittedName :text="title" :wrapped="0.5" /></h2>
      </div>
    </div>
    <FitBox class="wall" :of="faces" :across="20" :least="0.3" :most="1.5">
      <FateWall :faces="faces" :telling="telling" />
    </FitBox>
    <TownScene :has-horde="faces.every(({ fate }) => fate !== 'rescued')" />
  </div>
</template>

<style scoped>
.fates-screen {
  display: grid;
  grid-template: 0.7rem auto minmax(0, 1fr) 9.5rem / minmax(0, 1fr);
  height: 100%;
  color: var(--notice-paper);
}
.game-edge {
  height: auto;
}
.top {
  gap: 0.8rem;
  padding: 0.9rem 2rem 0.5rem;
  color: var(--amber);
}
svg {
  width: 4.4rem;
}
p {
  font-size: 1.18rem;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
h2 {
  font-size: 3.6rem;
}
.wall {
  --snapshot: 8.2em;

  align-items: center;
  margin-inline: 2rem;
}
</style>
