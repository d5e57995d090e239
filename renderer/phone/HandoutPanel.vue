<script setup lang="ts">
import type { Handout } from '@shared/core/showing'
import AppPhoto from '../ui/photo/AppPhoto.vue'

/** It folds away, so that it need not push a player's buttons off their screen. */
defineProps<{ handout: Handout }>()
</script>

<template>
  <details class="panel" open>
    <summary>For everyone to see</summary>
    <div class="stack">
      <AppPhoto class="picture" :photo="handout.photo" alt="A picture from the game master" />
      <p v-if="handout.text" class="as-typed" dir="auto">{{ handout.text }}</p>
    </div>
  </details>
</template>

<style scoped>
:deep(.picture) {
  width: 100%;
}
</style>
