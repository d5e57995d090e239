<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { skullsLeft, turnName } from '@shared/games/adrenaline/match/state'
import { frenzyTurnsLeft } from '@shared/games/adrenaline/match/rules/turn-order'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import KillshotTrack from '../../parts/KillshotTrack.vue'
import KillDialog from '../dialogs/KillDialog.vue'
import TrackDialog from '../dialogs/TrackDialog.vue'
import { useArena } from '../use-arena'

const points = defineModel<boolean>('points', { required: true })
const { state, offers, match, cast, closing, play } = useArena()
const correcting = ref<'track' | 'kill' | null>(null)

const stage = computed(() => {
  const { table, ending, tracking } = state.value
  const turnsLeft = frenzyTurnsLeft(state.value)
  if (table.isOver) return 'Final scoring'
  if (turnsLeft !== null) return `Final frenzy · ${plural(turnsLeft, 'turn')} left`
  const skulls = `${plural(skullsLeft(state.value), 'skull')} to ${ending === 'frenzy' ? 'frenzy' : 'the end'}`
  return tracking === 'hits' ? `${turnName(table.turn)} · ${skulls}` : skulls
})

const items = computed(() => {
  const tracksHits = state.value.tracking === 'hits'
  return [
    {
      label: `${points.value ? 'Hide' : 'Show'} points if the game ended now`,
      run: () => (points.value = !points.value),
    },
    {
      label: `${state.value.tracksGear ? 'Stop tracking' : 'Track'} ammo and weapons`,
      disabled: !tracksHits,
      run: () => play({ type: 'track-gear', isTracked: !state.value.tracksGear }),
    },
    {
      label: tracksHits ? 'Switch to scoring only' : 'Switch to tracking every hit',
      disabled: !offers.value.canSwitchTracking,
      run: () => play({ type: 'set-tracking', tracking: tracksHits ? 'killshots' : 'hits' }),
    },
    {
      label: 'Correct an earlier killshot…',
      disabled: !state.value.killed.length,
      run: () => (correcting.value = 'kill'),
    },
    { label: 'Correct the killshot track…', run: () => (correcting.value = 'track') },
  ]
})
useKeys(() => items.value.map(({ label, ...item }) => ({ keys: [], does: label, ...item })))
</script>

<template>
  <div class="track-bar">
    <div class="title">
      <h1>{{ match.title }}</h1>
      <p class="small" :class="state.table.frenzyFrom === null ? 'soft' : 'frenzy'">{{ stage }}</p>
    </div>
    <KillshotTrack :track="state.table.track" :skulls="state.skulls" :cast="cast" />
    <AppMenu :icon="SlidersHorizontal" :items="[...items, ...closing]">Options</AppMenu>
    <TrackDialog v-if="correcting === 'track'" @close="correcting = null" />
    <KillDialog v-else-if="correcting === 'kill'" @close="correcting = null" />
  </div>
</template>

<style scoped>
.track-bar {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
}
.title {
  flex: none;
}
h1 {
  font-size: var(--text-l);
}
@media (width < 56rem) {
  .track-bar {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
}
.frenzy {
  color: var(--bad);
  font-weight: 700;
}
</style>
