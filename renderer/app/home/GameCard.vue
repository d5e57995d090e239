<script setup lang="ts">
import { Play, Plus } from '@lucide/vue'
import type { Game } from '@shared/core/game'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { useShellStore } from '../../client/stores'
import AppButton from '../../ui/controls/AppButton.vue'
import FittedName from '../../ui/FittedName.vue'

defineProps<{ game: Game }>()
const shell = useShellStore()
</script>

<template>
  <section class="game-card game-ground" :data-game="game.id">
    <div class="game-tile">
      <h3 class="headline"><FittedName :text="game.name" :wrapped="0.4" /></h3>
    </div>
    <p class="small">{{ game.tagline }}</p>
    <div class="row">
      <AppButton
        class="new"
        :icon="Plus"
        :label="`New ${game.name} campaign`"
        @click="shell.overlay = { name: 'new', game: game.id }"
      >
        New campaign
      </AppButton>
      <AppButton
        :icon="Play"
        :label="`Try the ${game.name} demo`"
        @click="showOpened(request('openDemo', { game: game.id, reset: false }))"
      >
        Try the demo
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.game-card {
  --surface: transparent;

  display: grid;
  grid-template-rows: auto 1fr auto;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
}
.game-tile {
  aspect-ratio: 404 / 272;
}
h3 {
  padding: var(--space-2) var(--space-4);
  font-size: 3.75rem;
}
p {
  padding: var(--space-1) var(--space-4) 0;
}
.row {
  padding: var(--space-2) var(--space-4) var(--space-3);
}
.row > * {
  flex-grow: 1;
}
.new {
  border: 2px solid;
  color: var(--accent);
}
</style>
