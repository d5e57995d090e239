<script setup lang="ts">
import { computed } from 'vue'
import { boardOf, faceOf, nameOf, ofSeat } from '@shared/games/adrenaline/match/lookups'
import type { Arena } from '@shared/games/adrenaline/match/state'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CharacterFace from '../parts/CharacterFace.vue'

/** An opponent's board as a button. `impact` is what a shot would do to it. */
const props = defineProps<{ arena: Arena; seat: number; impact?: string }>()
const fighter = computed(() => ofSeat(props.arena.fighters, props.seat))
const board = computed(() => boardOf(props.arena, props.seat))
</script>

<template>
  <AppButton class="target">
    <CharacterFace :character="fighter.character" :photo="faceOf(fighter)" />
    <span class="grow">
      {{ nameOf(arena, seat) }}
      <small>{{ board.damage.length }}/{{ board.killshotAt }}{{ impact && ` · ${impact}` }}</small>
    </span>
  </AppButton>
</template>

<style scoped>
.target.button {
  --face: 2rem;

  gap: var(--space-1);
  padding: var(--space-1);
  font-size: var(--text-s);
  line-height: 1.15;
  text-align: start;
}
small {
  display: block;
  font-size: inherit;
  font-weight: 400;
}
</style>
