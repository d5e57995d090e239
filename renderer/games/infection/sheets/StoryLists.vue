<script setup lang="ts">
import type { SurvivorSheet } from '@shared/games/infection/roster/sheet'
import { goalLines, secretLines } from './tick-lines'
import TickList from './TickList.vue'

defineProps<{ sheet?: SurvivorSheet; rows: number }>()
</script>

<template>
  <div class="story">
    <TickList title="Personal Goals" :lines="goalLines(sheet)" :rows="rows" />
    <TickList title="Secrets" :lines="secretLines(sheet)" :rows="rows" />
  </div>
</template>

<style scoped>
.story {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6mm;
}
</style>
