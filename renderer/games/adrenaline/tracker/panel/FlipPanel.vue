<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { FLIPPED_VALUES } from '@shared/games/adrenaline/data/board'
import { flipOffer } from '@shared/games/adrenaline/match/offers/killshot'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useArena } from '../use-arena'
import LastTurn from './LastTurn.vue'

const { state, name, take } = useArena()
const flipped = () => state.value.table.boards.map((board) => board.flipped)
const isEmpty = useDraft('flips', flipped, z.array(z.boolean()), {
  kind: 'field',
  dependsOn: 'match',
}).value
const flip = computed(() =>
  flipOffer(
    state.value,
    isEmpty.value.flatMap((is, seat) => (is ? seat : [])),
  ),
)
useKeys([{ keys: ['N'], does: flip.value.label, run: () => take(flip.value) }])
</script>

<template>
  <h2>Final frenzy! Who has no damage?</h2>
  <p class="soft small">Those boards flip now, and pay {{ FLIPPED_VALUES.join(', ') }}.</p>
  <div class="seats">
    <CheckField
      v-for="(board, seat) in state.table.boards"
      :key="seat"
      :label="name(seat)"
      :disabled="board.flipped"
      :model-value="!!isEmpty[seat]"
      @update:model-value="isEmpty[seat] = $event"
    />
  </div>
  <LastTurn />
  <AppButton variant="primary" large shortcut="N" @click="take(flip)">{{ flip.label }}</AppButton>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
</style>
