<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, provide, ref, watch, watchEffect } from 'vue'
import type { TableView } from '@shared/campaign/reports/table-view'
import type { Invitation } from '@shared/protocol/ipc'
import { lazy, lookOf, wearLook } from '../games/looks'
import FittedName from '../ui/FittedName.vue'
import JoinCode from '../ui/JoinCode.vue'
import { PORTRAITS } from '../ui/portrait/redraws'
import BetweenBoard from './BetweenBoard.vue'

const props = defineProps<{ table: TableView | null; invitation?: Invitation | null }>()
watchEffect(() => wearLook(props.table?.game))
provide(PORTRAITS, { redraws: () => props.table?.redraws })

const handoutScreen = computed(() => {
  const load = props.table && lookOf(props.table.game).handout
  return load && lazy(load)
})
const isCovered = computed(() => props.table?.shown ?? props.table?.handout ?? props.table?.isDark)

const body = computed(() => {
  const screens = props.table && lookOf(props.table.game)
  const load = props.table?.isSetup ? screens?.setupDisplay : screens?.display
  return load && lazy(load)
})

// A result and the board take turns, the result first.
const TURN_MS = 30_000
const isBoardsTurn = ref(false)
const { resume } = useIntervalFn(() => (isBoardsTurn.value = !isBoardsTurn.value), TURN_MS)
watch(
  () => props.table,
  () => {
    isBoardsTurn.value = false
    resume()
  },
)
</script>

<template>
  <main v-if="table?.isDark" class="table-display table-dark" aria-label="Blacked out" />
  <main v-else-if="table?.handout" class="table-display game-ground">
    <component :is="handoutScreen" v-if="handoutScreen" :handout="table.handout" />
  </main>
  <main v-else-if="table" class="table-display game-ground">
    <BetweenBoard
      v-if="table.board && (isBoardsTurn || !table.view)"
      :title="table.campaignTitle"
      :board="table.board"
      :is-cramped="!!invitation"
    />
    <div v-else class="table-play">
      <div class="game-edge" />
      <div class="table-top one-line">
        <h1 class="headline"><FittedName :text="table.matchTitle" :wrapped="0.5" /></h1>
        <p v-if="table.headline" class="table-result display truncate">{{ table.headline }}</p>
        <p v-else class="table-latest display" role="status">
          <FittedName :text="table.latest ?? table.campaignTitle" />
        </p>
      </div>
      <div class="table-body"><component :is="body" v-if="body" :view="table.view" /></div>
    </div>
    <section
      v-if="table.shown"
      :key="table.shown.key"
      class="table-moment game-ground"
      aria-label="What just happened"
    >
      <component :is="lazy(lookOf(table.game).moment)" :moment="table.shown.moment" />
    </section>
  </main>
  <main v-else class="table-display table-waiting">
    <h1>Safehouse</h1>
    <p class="soft">Play on the laptop, and this screen follows.</p>
    <p class="soft small"><slot>Drag this window to the TV. F11 fills the screen.</slot></p>
  </main>
  <aside v-if="invitation && !isCovered" class="table-invitation" aria-label="Join by phone">
    <h2>Join by phone</h2>
    <JoinCode v-bind="invitation" />
  </aside>
</template>

<style>
/* Everything scales with the screen, which is always at least 56 by 31.5 rem. */
html:has(.table-display) {
  font-size: min(100vw / 56, 100vh / 31.5);
  overflow: hidden;
  color-scheme: dark;
}
.table-display {
  position: relative;
  height: 100vh;
}
.table-dark {
  background: #000;
  forced-color-adjust: none;
}
.table-play {
  display: grid;
  grid-template: auto 2.25rem minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-1);
  height: 100%;
}
.table-play > .game-edge {
  height: 0.375rem;
}
.table-top {
  gap: var(--space-4);
  padding-inline: var(--space-4);
}
.table-top h1 {
  flex: 0 0 30%;
  font-size: 1.625rem;
}
.table-latest,
.table-result {
  flex: 1;
  font-size: var(--text-l);
  text-align: end;
}
.table-result {
  color: var(--accent);
}
.table-body {
  margin: 0 var(--space-4) var(--space-3);
}
.table-moment {
  position: absolute;
  inset: 0;
  z-index: 10;
  overflow: hidden;
  animation: table-moment 250ms ease-out;
}
@keyframes table-moment {
  from {
    opacity: 0;
    scale: 1.04;
  }
}
.table-invitation {
  position: fixed;
  top: 50%;
  right: var(--space-4);
  display: grid;
  gap: var(--space-2);
  width: 15rem;
  padding: var(--space-3);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
  text-align: center;
  translate: 0 -50%;
}
.table-waiting {
  display: grid;
  place-content: center;
  text-align: center;
}
.table-waiting h1 {
  font-size: 5rem;
}
</style>
