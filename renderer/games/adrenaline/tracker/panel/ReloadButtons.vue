<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import { unloadedWeapons } from '@shared/games/adrenaline/match/words/reminders'
import { reloadOffers } from '@shared/games/adrenaline/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CubeRow from '../../parts/CubeRow.vue'
import { useArena } from '../use-arena'

/** The reloads that can be paid. Choosing one ends the turn. */
const { state, active, play } = useArena()
const MAX_SHOWN = 3

const unloaded = computed(() => unloadedWeapons(state.value, active.value).length)

const reloads = computed(() =>
  reloadOffers(state.value).map(({ ids, names, cost }) => ({
    label: `Reload ${listed(names)}, and end the turn`,
    text:
      ids.length > 1 && ids.length === unloaded.value
        ? ids.length > 2
          ? 'All'
          : 'Both'
        : listed(names),
    cost,
    run: () => play({ type: 'end-turn', turn: state.value.table.turn, reload: ids }),
  })),
)
useKeys(() =>
  reloads.value.slice(0, 1).map(({ label, run }) => ({ keys: ['L'], does: label, run })),
)
</script>

<template>
  <div v-if="reloads.length" role="group" aria-label="Reloads">
    <p class="soft small">Reload and end the turn</p>
    <div class="reloads">
      <AppButton
        v-for="{ label, text, cost, run } in reloads.slice(0, MAX_SHOWN)"
        :key="label"
        :label="label"
        @click="run"
      >
        <span class="truncate">{{ text }}</span>
        <CubeRow :cubes="cost" />
      </AppButton>
      <AppMenu v-if="reloads.length > MAX_SHOWN" :items="reloads.slice(MAX_SHOWN)">More</AppMenu>
    </div>
  </div>
</template>

<style scoped>
.reloads {
  display: flex;
  gap: var(--space-1);
}
.reloads :deep(.button) {
  flex: 1 1 auto;
  flex-direction: column;
  gap: 2px;
  min-width: var(--target);
  padding: 0 var(--space-1);
  font-size: var(--text-s);
  line-height: 1.15;
}
.truncate {
  max-width: 100%;
}
</style>
