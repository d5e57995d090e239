<script setup lang="ts">
import type { Face } from '@shared/games/infection/match/faces'
import { STAMPS } from '@shared/games/infection/match/words/fates'
import MugShot from './MugShot.vue'
import RubberStamp from './RubberStamp.vue'

/** A snapshot with its owner's fate stamped on the corner. It is sized in em. */
defineProps<{ face: Face }>()
</script>

<template>
  <span class="stamped">
    <MugShot class="snapshot" :face="face" />
    <RubberStamp class="fate" :is-harm="face.fate === 'died' || face.fate === 'left'">
      {{ STAMPS[face.fate] }}
    </RubberStamp>
  </span>
</template>

<style scoped>
.stamped {
  position: relative;
  display: block;
  flex: none;
  width: 8.6em;
  padding-bottom: 0.55em;
}
.snapshot {
  width: var(--snapshot, 6.5em);
  height: calc(0.94 * var(--snapshot, 6.5em));
  border: 0.25em solid var(--notice-paper);
  rotate: var(--tilt, -2deg);
}
.fate {
  position: absolute;
  right: 0;
  bottom: 0.1em;
  font-size: 1.06em;
}
@media print {
  .snapshot {
    border: 1pt solid;
  }
}
</style>
