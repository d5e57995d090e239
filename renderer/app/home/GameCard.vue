<script setup lang="ts">
import { Play, Plus } from '@lucide/vue'
import type { Game } from '@shared/core/game'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { useShellStore } from '../../client/stores'
import { accentOf } from '../../games/looks'
import { screensOf } from '../../games/screens'
import AppPanel from '../../ui/AppPanel.vue'
import AppButton from '../../ui/controls/AppButton.vue'

defineProps<{ game: Game }>()
const shell = useShellStore()
</script>

<template>
  <AppPanel edge="var(--accent)" class="game-card accented" :style="accentOf(game.id)">
    <div class="top">
      <component :is="screensOf(game.id).emblem" class="emblem" aria-hidden="true" />
      <div class="grow">
        <h2>{{ game.name }}</h2>
        <p class="soft small">{{ game.tagline }}</p>
      </div>
    </div>
    <div class="row">
      <AppButton
        variant="primary"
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
  </AppPanel>
</template>

<style scoped>
.game-card {
  justify-content: space-between;
  gap: var(--space-4);
}
.top {
  display: flex;
  gap: var(--space-4);
}
.emblem {
  flex: none;
  width: 4.5rem;
  height: 4.5rem;
  padding: var(--space-2);
  border-radius: var(--radius-l);
  background: var(--accent-wash);
  color: var(--accent);
}
h2 {
  margin-bottom: var(--space-1);
  font-size: var(--text-xl);
}
.row > * {
  flex-grow: 1;
}
</style>
