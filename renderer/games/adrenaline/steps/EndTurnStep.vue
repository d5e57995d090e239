<script setup lang="ts">
import { computed } from 'vue'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import { turnEndSteps } from '@shared/games/adrenaline/match/words/reminders'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useArena } from '../tracker/use-arena'

const { state, active, play } = useArena()
const steps = computed(() =>
  turnEndSteps(state.value)
    .map(({ text }) => text)
    .join(' › '),
)
const abilityText = computed(() => ofSeat(state.value.fighters, active.value).ability?.text)
const endTurn = () => play({ type: 'end-turn', turn: state.value.table.turn })
useKeys([{ keys: ['N'], does: 'End the turn', run: endTurn }])
</script>

<template>
  <AppButton class="end-turn" variant="primary" large shortcut="N" @click="endTurn">
    <span class="lines grow">
      <span class="display">End turn</span>
      <small v-if="steps">{{ steps }}</small>
      <small v-if="abilityText" class="ability two-lines" :title="abilityText">
        {{ abilityText }}
      </small>
    </span>
  </AppButton>
</template>

<style scoped>
.end-turn.button {
  padding: var(--space-2) var(--space-3);
  text-align: start;
}
.lines {
  display: grid;
  gap: 2px;
}
.display {
  font-size: 1.625rem;
}
small {
  font-size: var(--text-s);
}
.ability {
  font-size: var(--text-xs);
  font-weight: 400;
  -webkit-line-clamp: 3;
}
</style>
