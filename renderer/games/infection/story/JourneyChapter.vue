<script setup lang="ts">
import type { Infection } from '@shared/games/infection/types'
import type { ToldProps } from '@renderer/kit/story-props'
import FateWall from '../parts/FateWall.vue'
import EveningCards from './EveningCards.vue'
import JourneyMap from './JourneyMap.vue'
import PaperHead from './PaperHead.vue'
import { tell } from './told-journey'

const props = defineProps<ToldProps<Infection>>()
const { about, evenings, party, telling, epilogue } = tell(props)
const { title, state } = props.told.match
</script>

<template>
  <div>
    <div class="keep-together">
      <PaperHead :title="title" :about="about" />
      <JourneyMap v-if="state" class="framed" :state="state" :faces="party" is-paper />
    </div>
    <EveningCards v-if="state" class="evenings" :evenings="evenings" />
    <FateWall class="wall keep-together" :faces="party" :telling="telling" :most="Infinity" />
    <div v-if="epilogue">
      <h2 class="marker-pen">Epilogue</h2>
      <p class="as-typed" dir="auto">{{ epilogue }}</p>
    </div>
  </div>
</template>

<style scoped>
.framed {
  border: 0.75pt solid;
  border-bottom: 0;
}
.evenings {
  --evening-width: 22em;

  border: 0.75pt solid;
}
.wall {
  font-size: 7pt;
}
.wall :deep(.note) {
  font-size: 7pt;
}
</style>
