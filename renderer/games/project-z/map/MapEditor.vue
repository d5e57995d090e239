<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import * as editing from '@shared/games/project-z/scenarios/editing'
import type { MapAddition, MapItem } from '@shared/games/project-z/scenarios/editing'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { plain } from '@renderer/ui/plain'
import LootCoin from '../parts/LootCoin.vue'
import { drawnItems, isSameItem } from './items'
import MapItemPanel from './MapItemPanel.vue'
import TableMap from './TableMap.vue'

const scenario = defineModel<Scenario>({ required: true })
const selected = shallowRef<MapItem | null>(null)
const items = computed(() => drawnItems(scenario.value))
const chosen = computed(() => items.value.find((item) => isSameItem(item, selected.value)))

const change = (item: MapItem, changes: Parameters<typeof editing.changeItem>[2]) =>
  (scenario.value = editing.changeItem(plain(scenario.value), item, changes))

function add(addition: MapAddition) {
  const list = editing.listOf(addition)
  selected.value = { list, index: scenario.value.layout[list].length }
  scenario.value = editing.addItem(plain(scenario.value), addition)
}

function remove(item: MapItem) {
  scenario.value = editing.removeItem(plain(scenario.value), item)
  selected.value = null
}

function renumber(item: MapItem, to: number) {
  scenario.value = editing.renumber(plain(scenario.value), item, to)
  selected.value = { list: item.list, index: to }
}

const AREAS = { deploy: 'Deployment zone', exit: 'Exit', safe: 'Safe zone', terrain: 'Terrain' }
const areaItems = computed(() =>
  (Object.keys(AREAS) as (keyof typeof AREAS)[]).map((kind) => ({
    label: AREAS[kind],
    disabled: !editing.hasRoom(scenario.value, kind),
    run: () => add(kind),
  })),
)
</script>

<template>
  <div class="map-editor">
    <TableMap
      :scenario="scenario"
      editable
      :selected="selected"
      @select="selected = $event"
      @move="change"
      @remove="remove"
    />
    <div class="stack">
      <div class="row">
        <AppButton
          :icon="Plus"
          label="Add entry point"
          :disabled="!editing.hasRoom(scenario, 'entryPoints')"
          @click="add('entryPoints')"
        >
          Entry point
        </AppButton>
        <AppButton
          :icon="Plus"
          label="Add Loot"
          :disabled="!editing.hasRoom(scenario, 'loot')"
          @click="add('loot')"
        >
          Loot
        </AppButton>
        <AppMenu :icon="Plus" label="Add area" :items="areaItems">Area</AppMenu>
        <slot />
      </div>
      <MapItemPanel
        v-if="chosen"
        :key="chosen.list + chosen.index"
        :item="chosen"
        :items="items"
        @change="change(chosen, $event)"
        @renumber="renumber(chosen, $event)"
        @remove="remove(chosen)"
      />
      <p v-else class="soft small">
        Drag anything on the map, or select it and use the arrow keys (with Shift, by half an inch).
        Select a marker to renumber or remove it. The squares are 6″.
      </p>
      <AppPanel v-if="scenario.layout.loot.length" title="Loot values">
        <div class="row loot-values">
          <div
            v-for="item in items.filter(({ list }) => list === 'loot')"
            :key="item.index"
            class="row"
          >
            <LootCoin :letter="item.mark" />
            <NumberStepper
              :label="`Value of ${item.name}`"
              hide-label
              v-bind="
                bound(scenario.layout.loot[item.index]?.value ?? 1, (value) =>
                  change(item, { value }),
                )
              "
            />
          </div>
        </div>
      </AppPanel>
    </div>
  </div>
</template>

<style scoped>
.map-editor {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
  align-items: start;
  gap: var(--space-4);
}
.map-editor > .map {
  max-height: max(18rem, 100vh - 17rem);
}
.loot-values {
  column-gap: var(--space-5);
}
@media (max-width: 800px) {
  .map-editor {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
