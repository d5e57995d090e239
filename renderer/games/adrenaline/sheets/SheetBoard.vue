<script setup lang="ts">
import { emptyBoard } from '@shared/games/adrenaline/data/board'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import { cubesIn, weaponOf } from '@shared/games/adrenaline/match/lookups'
import type { Arena } from '@shared/games/adrenaline/match/state'
import CharacterBadge from '../parts/CharacterBadge.vue'
import CubeRow from '../parts/CubeRow.vue'
import DamageBoard from '../parts/DamageBoard.vue'
import { tokenLabels } from '../parts/describe-board'

/** A seat's board, the key to its tokens, and its gear. With no state it is empty. */
const props = defineProps<{ state: Arena | null; seat: number }>()
const cast = props.state?.fighters.map(({ character }) => character) ?? []
const board = props.state?.table.boards[props.seat] ?? emptyBoard(0)
const tokens = tokenLabels(board, cast)
const gear = props.state?.tracksGear ? props.state.gear[props.seat] : undefined
</script>

<template>
  <DamageBoard class="board" :board="board" :cast="cast" :has-tile="state?.dlc ?? true" />
  <p v-if="state" class="key row">
    <span v-for="character in cast" :key="character">
      <CharacterBadge :character="character" />
      {{ CHARACTERS[character].name }}
    </span>
    <b v-if="tokens.length">Holding: {{ tokens.join(', ') }}</b>
  </p>
  <p v-if="state && gear" class="key row">
    <span>
      <b>Ammo:</b>
      {{ cubesIn(gear.ammo).length ? '' : 'none' }}
      <CubeRow :cubes="cubesIn(gear.ammo)" />
    </span>
    <span v-for="{ id, loaded } in gear.weapons" :key="id">
      <b>{{ weaponOf(state, seat, id).name }}:</b>
      {{ loaded ? 'loaded' : 'unloaded' }}
    </span>
  </p>
</template>

<style scoped>
.board {
  margin-top: 2mm;
}
.key {
  gap: 0 4mm;
  margin-top: 1mm;
  font-size: 8.5pt;
}
</style>
