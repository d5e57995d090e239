<script setup lang="ts">
import type { Likeness } from '@shared/games/project-z/roster/likeness'
import TapedPhoto from '../parts/TapedPhoto.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'

const MAX_LETTERS_WITH_WEAPON = 12

/** A miniature's taped photo with its weapon. It is 8 em wide. */
defineProps<{
  of: Pick<Likeness, 'id' | 'name' | 'photo'> & Partial<Likeness>
  isSlain?: boolean
}>()
</script>

<template>
  <figure>
    <TapedPhoto
      :id="of.id"
      :photo="of.photo"
      :name="of.name"
      :number="of.id.charCodeAt(of.id.length - 1)"
    >
      <WeaponIcons
        v-if="of.held?.length && of.name.length <= MAX_LETTERS_WITH_WEAPON"
        :held="of.held.slice(0, 1)"
      />
    </TapedPhoto>
    <svg v-if="isSlain" class="struck" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M10 12Q48 46 88 92M90 8Q52 52 14 90" />
    </svg>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
  flex: none;
  width: 8em;
}
.taped-photo {
  min-height: 11.6em;
  font-size: 0.85em;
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
.weapons {
  flex: none;
  font-size: 0.65em;
}
</style>
