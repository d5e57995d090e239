<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Grid } from '@shared/games/project-z/files/grid'
import { COLUMNS, type Choices, type Role } from '@shared/games/project-z/files/headings'
import {
  filledColumns,
  headingProblem,
  holdsCards,
  tableOf,
} from '@shared/games/project-z/files/table'
import SelectField from '@renderer/ui/fields/SelectField.vue'

const ROLES: { value: Role; label: string }[] = [
  { value: 'unused', label: 'Not used' },
  ...COLUMNS.map((column) => ({ value: column, label: column })),
  { value: 'tick', label: 'A ticked trait' },
]

const props = defineProps<{ grids: Grid[]; choices: Choices }>()
const emit = defineEmits<{ choose: [label: string, role: Role] }>()
const tables = computed(() => props.grids.map((grid) => tableOf(grid, props.choices)))

/** Sheets that share a heading share its choice. */
const columns = computed(() => {
  const all = tables.value.flatMap((table) =>
    filledColumns(table).map((column) => ({
      ...column,
      example: table.rows[0]?.cells[table.columns.indexOf(column)],
    })),
  )
  return all.filter(({ label }, at) => all.findIndex((one) => one.label === label) === at)
})
const used = computed(() => columns.value.filter(({ role }) => role !== 'unused').length)

// The list opens when the columns need matching, and does not close while the user matches them.
const isOpen = ref(false)
watch(
  () => tables.value.filter(holdsCards),
  (held) => (isOpen.value ||= !held.length || held.some(headingProblem)),
  { immediate: true },
)
</script>

<template>
  <details
    v-if="columns.length"
    :open="isOpen"
    @toggle="isOpen = ($event.target as HTMLDetailsElement).open"
  >
    <summary>Match columns: {{ used }} of {{ columns.length }} used</summary>
    <div v-if="isOpen" class="columns">
      <SelectField
        v-for="{ label, role, example } in columns"
        :key="label"
        :label="label"
        :hint="example"
        :options="ROLES"
        :model-value="role"
        @update:model-value="emit('choose', label, $event)"
      />
    </div>
  </details>
</template>

<style scoped>
summary {
  padding-block: var(--space-1);
  font-weight: 600;
  cursor: pointer;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  align-items: start;
  gap: var(--space-2);
  padding-top: var(--space-2);
}
.columns :deep(:is(label, p)) {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
