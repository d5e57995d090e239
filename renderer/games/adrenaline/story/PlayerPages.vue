<script setup lang="ts">
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import CareerCards from './CareerCards.vue'

defineProps<SeasonProps<Adrenaline>>()
</script>

<template>
  <section v-if="season.finished.length" class="sheet">
    <h1 class="headline">Careers</h1>
    <CareerCards :season="season" />
  </section>
</template>
