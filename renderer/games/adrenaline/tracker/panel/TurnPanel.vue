<script setup lang="ts">
import { computed } from 'vue'
import { actionsOf } from '@shared/games/adrenaline/match/words/prompts'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import CharacterBadge from '../../parts/CharacterBadge.vue'
import AttackPad from './AttackPad.vue'
import EndTurnButton from '../../steps/EndTurnStep.vue'
import FollowUps from '../../steps/FollowUpStep.vue'
import LastTurn from './LastTurn.vue'
import ReloadButtons from './ReloadButtons.vue'
import RushButtons from '../../steps/RushStep.vue'
import { useArena } from '../use-arena'

const { state, offers, active, name } = useArena()
const fighter = computed(() => ofSeat(state.value.fighters, active.value))
const actions = computed(() => actionsOf(state.value, active.value))
</script>

<template>
  <div class="whose" aria-live="polite">
    <h2>
      <CharacterBadge :character="fighter.character" />
      {{ name(active) }}’s turn
    </h2>
    <p class="soft truncate">
      <bdi>{{ fighter.player }}</bdi>
    </p>
  </div>
  <p class="actions small" role="group" aria-label="Open actions">
    <b>{{ actions.count === 2 ? 'Two' : 'One' }} of</b>
    <AppTag
      v-for="{ text, boosted } in actions.choices"
      :key="text"
      :tone="boosted ? 'accent' : undefined"
    >
      {{ text }}
    </AppTag>
  </p>
  <RushButtons v-if="offers.rushes.length" />
  <AttackPad />
  <LastTurn><FollowUps /></LastTurn>
  <ReloadButtons />
  <EndTurnButton />
</template>

<style scoped>
.whose {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
}
h2 {
  flex: none;
  font-size: var(--text-xl);
}
.actions {
  display: flex;
  flex-wrap: wrap;
  flex: none;
  place-content: start;
  align-items: center;
  /* Two lines, so that the pad below never moves under a finger. */
  min-height: 2.75rem;
  gap: var(--space-1);
}
</style>
