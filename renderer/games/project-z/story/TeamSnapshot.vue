<script setup lang="ts">
import type { Likeness } from '@shared/games/project-z/roster/likeness'
import FittedName from '@renderer/ui/FittedName.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'

const MAX_LETTERS_WITH_WEAPON = 14

/** A miniature's taped photo. It is 8 em wide. */
defineProps<{
  of: Pick<Likeness, 'id' | 'name' | 'photo'> & Partial<Likeness>
  isSlain?: boolean
}>()
</script>

<template>
  <figure class="snapshot">
    <AppPortrait :id="of.id" :photo="of.photo" />
    <svg v-if="isSlain" class="struck" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M10 12Q48 46 88 92M90 8Q52 52 14 90" />
    </svg>
    <figcaption class="display one-line">
      <FittedName :text="of.name" :wrapped="0.75" />
      <WeaponIcons
        v-if="of.held?.length && of.name.length <= MAX_LETTERS_WITH_WEAPON"
        :held="of.held.slice(0, 1)"
      />
    </figcaption>
  </figure>
</template>

<style scoped>
.snapshot {
  position: relative;
  flex: none;
  width: 8em;
  padding: 0.4em 0.4em 0;
  background: var(--snapshot-paper, var(--bone));
  border: var(--snapshot-edge, 1px solid #0002);
  color: #17161a;
  rotate: -1.5deg;
}
:nth-child(even) > .snapshot,
.snapshot:nth-child(even) {
  rotate: 1.3deg;
}
.snapshot::before {
  position: absolute;
  top: -0.45em;
  left: 2.5em;
  z-index: 1;
  width: 3em;
  height: 0.95em;
  background: var(--snapshot-tape, #d9c996e6);
  content: '';
  print-color-adjust: exact;
  rotate: 4deg;
}
:deep(.photo) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: 0;
}
.struck {
  position: absolute;
  inset: 0.4em;
  width: 7.2em;
  fill: none;
  stroke: #d3261b;
  stroke-width: 6;
  stroke-linecap: round;
  opacity: 0.85;
}
figcaption {
  gap: 0.2em;
  min-height: 1.9em;
  font-size: 1.1em;
  line-height: 0.95;
}
.weapons {
  flex: none;
  font-size: 0.7em;
}
</style>
