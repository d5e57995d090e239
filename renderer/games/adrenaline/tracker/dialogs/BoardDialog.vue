<script setup lang="ts">
import { computed } from 'vue'
import { BoardFields, MAX_MARKS } from '@shared/games/adrenaline/data/board'
import { boardOf, ofSeat } from '@shared/games/adrenaline/match/lookups'
import { boardCorrectionOffers } from '@shared/games/adrenaline/match/offers/corrections'
import { useDraft } from '@renderer/kit/use-draft'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import TokenButtons from '../../steps/TokenButtons.vue'
import { useArena } from '../use-arena'
import CorrectionDialog from './CorrectionDialog.vue'
import { mergeBoard } from './merge-correction'

const props = defineProps<{ seat: number }>()
const { state, cast, name } = useArena()
const { value: board, discard } = useDraft(
  `board/${props.seat}`,
  () => boardOf(state.value, props.seat),
  BoardFields,
  { dependsOn: 'match', merge: mergeBoard },
)
const offers = computed(() => boardCorrectionOffers(state.value, props.seat, board.value))

function add(seat: number) {
  if (offers.value.hasRoom) board.value.damage.push(seat)
}
</script>

<template>
  <CorrectionDialog
    :title="`Correct ${name(seat)}’s board`"
    :save="offers.save"
    width="wide"
    :discard="discard"
  >
    <DamageBoard class="picture" :board="board" :cast="cast" :has-tile="state.dlc" />
    <TokenButtons :cast="cast" :seats="offers.opponents" @add="add" @back="board.damage.pop()" />
    <div class="numbers row">
      <NumberStepper
        v-for="from in offers.opponents"
        :key="from"
        :label="`Marks from ${name(from)}`"
        :max="MAX_MARKS"
        :model-value="ofSeat(board.marks, from)"
        @update:model-value="board.marks[from] = $event"
      />
    </div>
    <div class="numbers row">
      <NumberStepper
        v-if="offers.tile"
        v-model="board.killshotAt"
        label="Killshot space"
        :min="offers.tile.min"
        :max="offers.tile.max"
      />
      <NumberStepper v-model="board.deaths" label="Skulls" :max="Math.max(8, board.deaths)" />
      <NumberStepper v-model="board.adjustment" label="Points by hand" :min="-99" />
      <CheckField v-model="board.flipped" label="Flipped" />
    </div>
    <template #actions>
      <AppButton @click="board.damage = []">Clear the damage</AppButton>
    </template>
  </CorrectionDialog>
</template>

<style scoped>
.picture {
  flex: none;
  max-width: 38rem;
  margin-inline: auto;
}
.numbers {
  align-items: end;
  gap: var(--space-3);
}
</style>
