<script setup lang="ts">
import { computed } from 'vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useFight } from '../use-fight'
import FighterTile from './FighterTile.vue'
import TeamPanel from './TeamPanel.vue'

defineProps<{ targets?: (number | null)[] }>()
const emit = defineEmits<{ tap: [id: number] }>()
const { fight, table, profiles, selectedId, selected } = useFight()
const rowsOf = (side?: number) => profiles.value.filter(({ fighter }) => fighter.side === side)

function selectNext(by: number) {
  const { length } = profiles.value
  selectedId.value = ((selectedId.value ?? (by > 0 ? -1 : 0)) + by + length) % length
}

/** Moves the selection to the same row in the next team that has any miniatures. */
function selectAcross(by: number) {
  const sides = [...new Set(profiles.value.map(({ fighter }) => fighter.side))]
  const from = selected.value?.fighter.side ?? sides[0] ?? 0
  const rows = rowsOf(sides.at((sides.indexOf(from) + by) % sides.length))
  const row = Math.max(
    0,
    rowsOf(from).findIndex(({ id }) => id === selectedId.value),
  )
  selectedId.value = (rows[row] ?? rows.at(-1))?.id ?? null
}

useKeys([
  {
    keys: ['ArrowDown', 'ArrowUp'],
    shown: '↓ ↑',
    does: 'Select a miniature',
    run: (key) => selectNext(key === 'ArrowDown' ? 1 : -1),
  },
  {
    keys: ['ArrowRight', 'ArrowLeft'],
    shown: '→ ←',
    does: 'Select in another team',
    run: (key) => selectAcross(key === 'ArrowRight' ? 1 : -1),
  },
])

/** Every team has as many columns as the largest needs, so that all its rows stay in view. */
const grid = computed(() => {
  const { length } = fight.value.sides
  const largest = Math.max(1, ...fight.value.sides.map((_, side) => rowsOf(side).length))
  const usualRows = length > 2 ? 3 : 8
  const columns = Math.min(4, Math.ceil(largest / usualRows))
  return { '--columns': columns, '--rows': Math.ceil(largest / columns) }
})
const ownRows = (side: number) => Math.ceil(rowsOf(side).length / grid.value['--columns'])
</script>

<template>
  <div class="teams" :data-sides="fight.sides.length" :style="grid">
    <TeamPanel v-for="(score, side) in table.scores" :key="side" :side-id="side" :score="score">
      <div v-if="rowsOf(side).length" class="tiles" :style="{ '--own-rows': ownRows(side) }">
        <FighterTile
          v-for="{ id } in rowsOf(side)"
          :id="id"
          :key="id"
          :is-target="!!targets?.includes(id)"
          @tap="emit('tap', id)"
        />
      </div>
    </TeamPanel>
  </div>
</template>

<style scoped>
/* Least heights are given and not measured, since measuring lays out every tile a second time. */
.teams {
  --tile-row: calc(var(--target) + 2px);
  display: grid;
  grid-area: teams;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-auto-rows: minmax(calc(var(--rows) * var(--tile-row) + 3.5rem), 1fr);
  gap: var(--space-1) var(--space-2);
  overflow: auto;
}
.teams[data-sides='1'] {
  grid-template-columns: minmax(0, 1fr);
}
.tiles {
  display: grid;
  flex: 1 1 0px;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-auto-rows: minmax(var(--target), 1fr);
  gap: 2px;
  min-height: calc(var(--own-rows) * var(--tile-row) - 2px);
  max-height: calc(var(--rows) * 7.5rem);
}
@media (max-width: 650px) {
  .teams {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
