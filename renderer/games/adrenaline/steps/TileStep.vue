<script setup lang="ts">
import { computed } from 'vue'
import { CUBE_TILES, POWERUP_TILES } from '@shared/games/adrenaline/data/tiles'
import { Cube, describeCubes } from '@shared/games/adrenaline/data/weapons'
import type { CommandOf } from '@shared/games/adrenaline/match/commands'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'

const props = defineProps<{ drawsPowerup: boolean }>()
defineEmits<{ grab: [command: CommandOf<'tile'>] }>()

const rows = computed(() => [
  { title: 'Three cubes', tiles: CUBE_TILES, powerup: null },
  ...(props.drawsPowerup
    ? Cube.options.map((powerup) => ({
        title: `Two cubes, and the powerup drawn is ${powerup}`,
        tiles: POWERUP_TILES,
        powerup,
      }))
    : [{ title: 'Two cubes, with no room for the powerup', tiles: POWERUP_TILES, powerup: null }]),
])
</script>

<template>
  <div v-for="{ title, tiles, powerup } in rows" :key="title" role="group" :aria-label="title">
    <p class="small">{{ title }}</p>
    <div class="tiles">
      <AppButton
        v-for="cubes in tiles"
        :key="cubes.join()"
        :label="describeCubes(cubes) + (powerup ? `, and a ${powerup} powerup` : '')"
        :style="powerup && { borderBottom: `4px solid var(--${powerup})` }"
        @click="$emit('grab', { type: 'tile', cubes, powerup })"
      >
        <CubeRow :cubes="cubes" />
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-1);
}
@media (width < 36rem) {
  .tiles {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
.tiles .button {
  min-height: 3.25rem;
  padding: 0;
}
</style>
