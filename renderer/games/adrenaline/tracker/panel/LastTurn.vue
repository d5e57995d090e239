<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed } from 'vue'
import { cardOffers } from '@shared/games/adrenaline/match/offers/corrections'
import { keptPowerupOffers, lateReloadOffers } from '@shared/games/adrenaline/match/offers/gear'
import { lastTurnPayouts } from '@shared/games/adrenaline/match/views'
import { killReminders } from '@shared/games/adrenaline/match/words/reminders'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCards } from '../../builder/use-cards'
import CubeRow from '../../parts/CubeRow.vue'
import KeptPowerupStep from '../../steps/KeptPowerupStep.vue'
import { useArena } from '../use-arena'
import ScoredBoard from './ScoredBoard.vue'

/** What ending the last turn did, and what can still be put right. */
const { state, rulings, active, isReplay, take } = useArena()
const notes = computed(() => killReminders(state.value, rulings.value))
const { typed } = useCards()
const newCards = computed(() => cardOffers(state.value, typed.value))
</script>

<template>
  <div class="last-turn stack" role="group" aria-label="The last turn" tabindex="0">
    <slot />
    <div v-if="notes.length" class="small">
      <p v-for="note in notes" :key="note">{{ note }}</p>
    </div>
    <ScoredBoard v-for="payout in lastTurnPayouts(state)" :key="payout.title" v-bind="payout" />
    <AppButton
      v-for="reload in lateReloadOffers(state)"
      :key="reload.label"
      :icon="RefreshCw"
      @click="take(reload)"
    >
      {{ reload.label }}
      <CubeRow :cubes="reload.cost" />
    </AppButton>
    <template v-if="!isReplay">
      <KeptPowerupStep :offers="keptPowerupOffers(state, active)" @take="take" />
      <AppButton v-for="card in newCards" :key="card.label" @click="take(card)">
        {{ card.label }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.last-turn {
  flex: 1 1 auto;
  gap: var(--space-2);
  min-height: 0;
  padding-top: var(--space-2);
  overflow: auto;
  border-top: 1px solid var(--line);
}
@media (height < 36rem) {
  .last-turn {
    flex-shrink: 0;
  }
}
</style>
