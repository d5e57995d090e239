<script setup lang="ts">
import type { Weapon } from '@shared/games/project-z/data/weapons'
import TeamSilhouettes from '../parts/TeamSilhouettes.vue'

/** A team in the street: at dusk on a screen, and in outline on paper. The slot lies on the sky. */
defineProps<{ team: { held?: readonly Weapon[] }[]; isPaper?: boolean }>()
</script>

<template>
  <div class="street" :data-paper="isPaper">
    <img v-if="isPaper" src="../art/street-lines.svg" alt="" />
    <div class="sky"><slot /></div>
    <TeamSilhouettes class="team" :team="team" />
  </div>
</template>

<style scoped>
.street {
  position: relative;
  background: url('../art/dusk.svg') center bottom / cover;
}
.sky {
  position: relative;
  z-index: 1;
}
.team {
  position: absolute;
  bottom: var(--kerb, 0);
  left: 15%;
  width: 70%;
  height: var(--figures, 45%);
}
[data-paper='true'] {
  --figures: 64%;
  --kerb: 1.5%;

  background: none;
}
img {
  display: block;
  width: 100%;
}
</style>
