<script setup lang="ts">
import type { Board } from '@shared/games/adrenaline/data/board'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import FittedName from '@renderer/ui/FittedName.vue'
import BoardWorth from './BoardWorth.vue'
import CharacterFace from './CharacterFace.vue'
import CharacterFigure from './CharacterFigure.vue'
import { colourOf } from './looks'

/** In scoring only: a character, its player and what its board is worth. The slot is a last line. */
defineProps<{ character: CharacterId; player: string; photo?: string | undefined; board: Board }>()
</script>

<template>
  <span class="stand" :style="{ '--own': colourOf(character) }">
    <CharacterFigure :character="character" />
    <span class="name display one-line">
      <CharacterFace :character="character" :photo="photo" />
      <FittedName :text="CHARACTERS[character].name" />
    </span>
    <bdi class="player soft two-lines">{{ player }}</bdi>
    <BoardWorth :board="board" />
    <span class="note"><slot /></span>
  </span>
</template>

<style scoped>
.stand {
  display: grid;
  grid-template: auto auto 1.9em auto 1.3em / minmax(0, 1fr);
  align-items: center;
  width: 100%;
  line-height: 1;
  text-align: center;
}
.figure {
  justify-self: center;
  max-width: 100%;
  object-fit: contain;
  object-position: bottom;
}
.name {
  gap: 0.15em;
  padding: 0.25em 0.3em 0;
  border-top: 0.2em solid var(--own);
  font-size: 1.3em;
  white-space: nowrap;
  text-align: start;
}
.player {
  margin-inline: 0.4em;
  font-size: 0.9em;
  text-align: start;
}
.worth {
  font-size: 1.25em;
}
.note {
  font-size: 0.8em;
  font-weight: 600;
}
</style>
