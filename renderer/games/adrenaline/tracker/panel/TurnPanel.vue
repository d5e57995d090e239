<script setup lang="ts">
import { computed } from 'vue'
import { ofSeat } from '@shared/games/adrenaline/match/lookups'
import { followUpOffers } from '@shared/games/adrenaline/match/offers/follow-ups'
import { endTurnOffers, rushOffers } from '@shared/games/adrenaline/match/offers/turn'
import { actionsOf } from '@shared/games/adrenaline/match/words/prompts'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CharacterBadge from '../../parts/CharacterBadge.vue'
import EndTurnStep from '../../steps/EndTurnStep.vue'
import FollowUpStep from '../../steps/FollowUpStep.vue'
import RushStep from '../../steps/RushStep.vue'
import { useArena } from '../use-arena'
import AttackPad from './AttackPad.vue'
import LastTurn from './LastTurn.vue'

const { state, active, name, take, menuItem } = useArena()
const fighter = computed(() => ofSeat(state.value.fighters, active.value))
const actions = computed(() => actionsOf(state.value, active.value))
const rushes = computed(() => rushOffers(state.value))
const ending = computed(() => endTurnOffers(state.value))
const SHOWN_RELOADS = 3
const moreReloads = computed(() =>
  ending.value.reloads.slice(SHOWN_RELOADS).map((one) => menuItem(one)),
)

useKeys(() => {
  const [R, W] = rushes.value
  const byKey = { R, W, L: ending.value.reloads[0], N: ending.value.end }
  return Object.entries(byKey).flatMap(([key, one]) =>
    one ? { keys: [key], does: one.label, run: () => take(one) } : [],
  )
})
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
  <p class="actions row small" role="group" aria-label="Open actions">
    <b>{{ actions.count === 2 ? 'Two' : 'One' }} of</b>
    <AppTag
      v-for="{ text, boosted } in actions.choices"
      :key="text"
      :tone="boosted ? 'accent' : undefined"
    >
      {{ text }}
    </AppTag>
  </p>
  <RushStep :offers="rushes" @take="take" />
  <AttackPad />
  <LastTurn><FollowUpStep :offers="followUpOffers(state)" @take="take" /></LastTurn>
  <EndTurnStep
    :offers="{ ...ending, reloads: ending.reloads.slice(0, SHOWN_RELOADS) }"
    shortcut="N"
    @take="take"
  >
    <AppMenu v-if="moreReloads.length" :items="moreReloads">More</AppMenu>
  </EndTurnStep>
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
  flex: none;
  place-content: start;
  /* Two lines, so that the pad below never moves under a finger. */
  min-height: 2.75rem;
  gap: var(--space-1);
}
</style>
