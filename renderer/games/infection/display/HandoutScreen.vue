<script setup lang="ts">
import type { Handout } from '@shared/core/showing'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import FitBox from '../parts/FitBox.vue'
import TownScene from './TownScene.vue'

defineProps<{ handout: Handout }>()
</script>

<template>
  <div class="handout">
    <div class="game-edge" />
    <div class="parts">
      <AppPhoto class="picture" :photo="handout.photo" alt="A picture from the game master" />
      <div v-if="handout.text" class="passage notice-paper">
        <FitBox :of="handout" :across="10" :least="0.5" :most="2.6">
          <p class="as-typed display" dir="auto">{{ handout.text }}</p>
        </FitBox>
      </div>
    </div>
    <TownScene v-if="!handout.photo" class="town" />
  </div>
</template>

<style scoped>
.handout {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}
.parts {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 1.5rem;
  padding: 1.25rem 2rem;
}
:deep(.picture) {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
.passage {
  display: grid;
  padding: 1.25rem 2rem;
  rotate: -0.6deg;
}
p {
  align-self: center;
  line-height: 1.25;
}
.town {
  height: 5.5rem;
}
</style>
