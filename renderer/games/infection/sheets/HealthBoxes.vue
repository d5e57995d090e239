<script setup lang="ts">
import { healthBoxes, type Rulings } from '@shared/games/infection/rulings'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'

defineProps<{ hits?: number; rulings: Rulings }>()
</script>

<template>
  <p class="boxes">
    <TickBoxes
      v-for="(box, index) in healthBoxes(rulings)"
      :key="index"
      :label="box"
      :ticked="index < (hits ?? 0)"
    />
  </p>
</template>

<style scoped>
.boxes {
  display: flex;
  justify-content: space-between;
  font-weight: 600;
}
</style>
