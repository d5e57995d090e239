<script setup lang="ts">
import type { CharacterId } from '@shared/games/adrenaline/data/characters'

const FIGURES = import.meta.glob<string>('../art/figures/*.svg', { eager: true, import: 'default' })

/** Our own drawing of a character. `--figure` is its height, without the cup. */
defineProps<{ character: CharacterId; hasCup?: boolean }>()
</script>

<template>
  <img
    class="figure"
    :src="FIGURES[`../art/figures/${character}${hasCup ? '-with-cup' : ''}.svg`]"
    :data-cup="hasCup"
    alt=""
    draggable="false"
  />
</template>

<style scoped>
.figure {
  display: block;
  width: calc(var(--figure, 8em) * 190 / 222);
  height: var(--figure, 8em);
}
[data-cup='true'] {
  height: calc(var(--figure, 8em) * 256 / 222);
}
</style>
