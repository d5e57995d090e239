<script setup lang="ts">
import type { Weapon } from '@shared/games/project-z/data/weapons'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'

/** A frame of side `--portrait`, with the photo, or else the drawn portrait or the weapons. */
defineProps<{ number?: number; photo?: string; portraitId?: string; held?: readonly Weapon[] }>()
</script>

<template>
  <span class="portrait">
    <AppPortrait v-if="portraitId" :id="portraitId" :photo="photo" is-close />
    <AppPhoto v-else :photo="photo"><WeaponIcons v-if="held" :held="held" /></AppPhoto>
    <b v-if="number" class="display">{{ number }}</b>
  </span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: var(--portrait);
  height: var(--portrait);
  overflow: hidden;
  border: 0.5pt solid;
  border-radius: 1mm;
}
.portrait :deep(.photo) {
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.portrait .weapons {
  flex-direction: column;
  gap: 0;
  margin-bottom: 2.4mm;
  font-size: calc(var(--portrait) * 0.26);
}
.portrait .weapons :deep(svg) {
  flex: none;
}
b {
  position: absolute;
  bottom: 0;
  left: 0;
  padding-inline: 0.7mm;
  border: solid;
  border-width: 0.5pt 0.5pt 0 0;
  border-top-right-radius: 1mm;
  background: #fff;
  font-size: max(9pt, var(--portrait) * 0.24);
  line-height: 1;
  print-color-adjust: exact;
}
</style>
