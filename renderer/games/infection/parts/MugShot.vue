<script setup lang="ts">
import type { Face } from '@shared/games/infection/match/faces'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'

/** A Survivor's face against a height chart. It fills the box that it is given. */
defineProps<{ face: Face; isClose?: boolean }>()
</script>

<template>
  <span class="mug-shot" :data-dead="face.fate === 'died'">
    <AppPortrait :id="face.id" :photo="face.photo" :is-close="isClose" />
  </span>
</template>

<style scoped>
.mug-shot {
  --portrait-backdrop: transparent;
  --chart: repeating-linear-gradient(transparent 0 11.3%, #0d0c0a38 0 12%);

  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--chart) var(--amber);
  forced-color-adjust: none;
}
[data-dead='true'] {
  background-color: var(--lost-backdrop);
}
:deep(.photo) {
  width: 100%;
  height: 100%;
  aspect-ratio: auto;
  border-radius: 0;
}
[data-dead='true'] :deep(img) {
  filter: grayscale(1);
}
@media print {
  .mug-shot {
    background: none;
  }
}
</style>
