<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { trackingOffers } from '@shared/games/adrenaline/match/offers/corrections'
import { countdown } from '@shared/games/adrenaline/match/views'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/controls/menu-item'
import { useKeys } from '@renderer/ui/input/keys'
import KillshotTrack from '../../parts/KillshotTrack.vue'
import KillDialog from '../dialogs/KillDialog.vue'
import TrackDialog from '../dialogs/TrackDialog.vue'
import { useArena } from '../use-arena'

const points = defineModel<boolean>('points', { required: true })
const { state, match, cast, closing, menuItem } = useArena()
const correcting = ref<'track' | 'kill' | null>(null)

const items = computed((): MenuItem[] => [
  {
    label: `${points.value ? 'Hide' : 'Show'} points if the game ended now`,
    run: () => (points.value = !points.value),
  },
  ...trackingOffers(state.value).map((one) => menuItem(one)),
  {
    label: 'Correct an earlier killshot…',
    disabled: !state.value.killed.length,
    run: () => (correcting.value = 'kill'),
  },
  { label: 'Correct the killshot track…', run: () => (correcting.value = 'track') },
])
useKeys(() => items.value.map(({ label, ...item }) => ({ keys: [], does: label, ...item })))
</script>

<template>
  <div class="track-bar one-line">
    <div class="title">
      <h1>{{ match.title }}</h1>
      <p class="small" :class="state.table.frenzyFrom === null ? 'soft' : 'frenzy'">
        {{ countdown(state) }}
      </p>
    </div>
    <KillshotTrack :track="state.table.track" :skulls="state.skulls" :cast="cast" />
    <AppMenu :icon="SlidersHorizontal" :items="[...items, ...closing]">Options</AppMenu>
    <TrackDialog v-if="correcting === 'track'" @close="correcting = null" />
    <KillDialog v-else-if="correcting === 'kill'" @close="correcting = null" />
  </div>
</template>

<style scoped>
.track-bar {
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
