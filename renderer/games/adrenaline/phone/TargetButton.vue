<script setup lang="ts">
import { computed } from 'vue'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import { boardOf, faceOf, nameOf, type Arena } from '@shared/games/adrenaline/match/state'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CharacterFace from '../parts/CharacterFace.vue'

/** A rival's board as a button. With `take`, what it would take, it fills a row. */
const props = defineProps<{ arena: Arena; seat: number; take?: string }>()
const fighter = computed(() => ofSeat(props.arena.fighters, props.seat))
const board = computed(() => boardOf(props.arena, props.seat))
</script>

<template>
  <AppButton class="target" :class="{ wide: take !== undefined }">
    <CharacterFace in-list :character="fighter.character" :photo="faceOf(fighter)" />
    <span class="grow">
      {{ nameOf(arena, seat) }}
      <small>{{ board.damage.length }}/{{ board.killshotAt }}{{ take && ` · ${take}` }}</small>
    </span>
  </AppButton>
</template>

<style scoped>
.target.button {
  --face: 2rem;

  gap: var(--space-1);
  padding: var(--space-1);
  font-size: var(--text-s);
  text-align: start;
}
.wide {
  grid-column: 1 / -1;
}
small {
  display: block;
  font-size: inherit;
  font-weight: 400;
}
</style>
