<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch, watchEffect } from 'vue'
import type { TableView } from '@shared/campaign/reports/table-view'
import type { Invitation } from '@shared/protocol/ipc'
import { lazy, lookOf, wearAccent } from '../games/looks'
import DataTable from '../ui/DataTable.vue'
import JoinCode from '../ui/JoinCode.vue'
import AppPhoto from '../ui/photo/AppPhoto.vue'

const props = defineProps<{ table: TableView | null; invitation?: Invitation | null }>()
watchEffect(() => wearAccent(props.table?.game))

const body = computed(() => {
  const screens = props.table && lookOf(props.table.game)
  const load = props.table?.isSetup ? screens?.setupDisplay : screens?.display
  return load && lazy(load)
})

// A result and the table take turns, the result first.
const TURN_MS = 30_000
const isTablesTurn = ref(false)
const { resume } = useIntervalFn(() => (isTablesTurn.value = !isTablesTurn.value), TURN_MS)
watch(
  () => props.table,
  () => {
    isTablesTurn.value = false
    resume()
  },
)
</script>

<template>
  <main v-if="table" class="table-display">
    <div class="table-top one-line">
      <component :is="lookOf(table.game).emblem" class="table-emblem" aria-hidden="true" />
      <h1 class="truncate">{{ table.matchTitle }}</h1>
      <p v-if="table.headline" class="table-result display truncate">{{ table.headline }}</p>
      <p v-else class="table-campaign soft truncate">{{ table.campaignTitle }}</p>
    </div>
    <div class="table-body">
      <div v-if="table.standings && (isTablesTurn || !table.view)" class="table-between">
        <DataTable class="table-standings" :table="table.standings" />
        <AppPhoto v-if="!invitation" :photo="table.photo" alt="The table" />
      </div>
      <component :is="body" v-else-if="body" :view="table.view" />
    </div>
  </main>
  <main v-else class="table-display table-waiting">
    <h1>Safehouse</h1>
    <p class="soft">Play on the laptop, and this screen follows.</p>
    <p class="soft small"><slot>Drag this window to the TV. F11 fills the screen.</slot></p>
  </main>
  <aside v-if="invitation" class="table-invitation" aria-label="Join by phone">
    <h2>Join by phone</h2>
    <JoinCode v-bind="invitation" />
  </aside>
</template>

<style>
/* Everything scales with the screen, which is always at least 56 by 31.5 rem. */
html:has(.table-display) {
  font-size: min(100vw / 56, 100vh / 31.5);
  overflow: hidden;
}
.table-display {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100vh;
  padding: var(--space-2) var(--space-4) var(--space-4);
}
.table-top h1 {
  flex: none;
  max-width: 50%;
  font-size: var(--text-l);
  line-height: 1.3;
}
.table-emblem {
  flex: none;
  width: 1.5rem;
  height: 1.5rem;
  color: var(--accent);
}
.table-campaign,
.table-result {
  margin-left: auto;
}
.table-result {
  color: var(--accent);
  font-size: var(--text-l);
}
.table-between {
  display: flex;
  align-items: start;
  gap: var(--space-4);
}
.table-between .photo {
  flex: 0 1 20rem;
  min-width: 0;
}
.table-standings {
  width: min(100%, 38rem);
  margin-inline: auto;
  font-size: 1.125rem;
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
:has(> .table-invitation) .table-standings {
  margin-left: 0;
}
.table-standings :is(th, td) {
  padding: 0.15rem 0.75rem;
  white-space: nowrap;
}
.table-standings td:not([data-number='true']) {
  max-width: 20rem;
  overflow: hidden;
  text-overflow: ellipsis;
}
.table-waiting {
  grid-template: none;
  place-content: center;
  text-align: center;
}
.table-waiting h1 {
  font-size: 5rem;
}
</style>
