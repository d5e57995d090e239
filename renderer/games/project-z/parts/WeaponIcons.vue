<script setup lang="ts">
import type { Weapon } from '@shared/games/project-z/data/weapons'
import { shapeOf } from './weapon-shapes'

/** What a miniature holds. The caller names the weapons beside it. */
defineProps<{ held: readonly Weapon[] }>()
</script>

<template>
  <span class="weapons" aria-hidden="true">
    <svg v-for="(weapon, index) in held.length ? held : [null]" :key="index" viewBox="0 0 32 16">
      <path :d="shapeOf(weapon)" />
    </svg>
  </span>
</template>

<style scoped>
.weapons {
  display: inline-flex;
  align-items: center;
  gap: 0.125em;
  min-width: 0;
  vertical-align: middle;
}
svg {
  flex: 0 1 2.2em;
  width: 2.2em;
  min-width: 0;
  height: 1.1em;
  fill: currentColor;
}
.weapons svg {
  forced-color-adjust: auto;
}
</style>
