<script setup lang="ts">
import type { Episode } from '@shared/campaign/reports/digest'

defineProps<{ sides: Episode['sides'] }>()
</script>

<template>
  <p class="sides display">
    <span v-for="(side, index) in sides" :key="index" :data-won="side.hasWon">
      <bdi>{{ side.name }}</bdi>
      <b v-if="side.score !== null">{{ side.score }}</b>
    </span>
  </p>
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
  line-height: 1.15;
}
span {
  display: flex;
  gap: 0.3em;
  max-width: 100%;
}
bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
[data-won='true'] {
  color: var(--accent);
  text-decoration: underline 0.07em;
  text-underline-offset: 0.12em;
}
</style>
