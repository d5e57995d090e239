<script setup lang="ts">
import type { Health } from '@shared/games/project-z/match/state'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import MiniatureToken from './MiniatureToken.vue'

/**
 * A miniature's photo with its number on the corner. With no photo it has its drawn portrait if it
 * is given a `portraitId`. In play it is not, since there its number is what tells it.
 */
defineProps<{ number: number; photo: string | undefined; portraitId?: string; health?: Health }>()
</script>

<template>
  <span class="miniature-face" :data-health="health">
    <AppPortrait v-if="portraitId" :id="portraitId" :photo="photo" is-close />
    <AppPhoto v-else :photo="photo" />
    <MiniatureToken :number="number" :health="health" />
  </span>
</template>

<style scoped>
.miniature-face {
  position: relative;
  display: flex;
  flex: none;
  justify-content: center;
  min-width: var(--photo-size, 2.75rem);
}
.miniature-face :deep(.photo) {
  width: var(--photo-size, 2.75rem);
  height: var(--photo-height, var(--photo-size, 2.75rem));
}
[data-health='slain'] :deep(.photo) {
  opacity: 0.45;
  filter: grayscale(1);
}
.miniature-face .token {
  width: var(--token-size, 2.25rem);
  height: var(--token-size, 2.25rem);
}
.miniature-face .token:not(:first-child) {
  position: absolute;
  bottom: -0.125rem;
  left: -0.125rem;
  width: var(--badge-size, 1.375rem);
  height: var(--badge-size, 1.375rem);
  border-radius: 50%;
  background: var(--surface);
}
</style>
