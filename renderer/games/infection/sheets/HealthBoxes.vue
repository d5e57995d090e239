<script setup lang="ts">
import { healthBoxes, type Rulings } from '@shared/games/infection/rulings'

defineProps<{ hits?: number; rulings: Rulings }>()
</script>

<template>
  <p class="boxes">
    <span v-for="(box, index) in healthBoxes(rulings)" :key="index">
      <i class="tick-box" :data-ticked="index < (hits ?? 0)" />
      {{ box }}
    </span>
  </p>
</template>

<style scoped>
.boxes {
  display: flex;
  justify-content: space-between;
  font-weight: 600;
}
span {
  display: flex;
  align-items: center;
}
</style>
