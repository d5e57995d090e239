<script setup lang="ts">
import { CharacterId } from '@shared/games/adrenaline/data/characters'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import CharacterFigure from '../parts/CharacterFigure.vue'

defineProps<SeasonProps<Adrenaline>>()
</script>

<template>
  <div class="line-up">
    <CharacterFigure
      v-for="id in CharacterId.options"
      :key="id"
      :character="id"
      :has-cup="season.isEnded && season.table[0]?.entrantId === id"
    />
  </div>
</template>

<style scoped>
.line-up {
  --figure: 46mm;

  display: flex;
  align-items: end;
  justify-content: center;
  border-bottom: 3pt solid var(--pink);
}
.figure {
  margin-inline: -4.5mm;
}
</style>
