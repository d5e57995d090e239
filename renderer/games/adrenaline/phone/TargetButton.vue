<script setup lang="ts">
import { computed } from 'vue'
import { ofSeat } from '@shared/games/adrenaline/match/board'
import { boardOf, faceOf, nameOf, type Arena } from '@shared/games/adrenaline/match/state'
import AppButton from '@renderer/ui/AppButton.vue'
import CharacterFace from '../parts/CharacterFace.vue'

/** A rival's board as a button. The slot says what it would take. */
const props = defineProps<{ arena: Arena; seat: number }>()
const fighter = computed(() => ofSeat(props.arena.fighters, props.seat))
const board = computed(() => boardOf(props.arena, props.seat))
</script>

<template>
  <AppButton class="explained">
    <CharacterFace :character="fighter.character" :photo="faceOf(fighter)" />
    {{ nameOf(arena, seat) }}
    <span class="small">{{ board.damage.length }}/{{ board.killshotAt }}</span>
    <small><slot /></small>
  </AppButton>
</template>
