<script setup lang="ts" generic="Role extends string">
import { computed, ref, watch } from 'vue'
import { filledColumns, type Table } from '@shared/sheets/table'
import SelectField from '../../ui/fields/SelectField.vue'

const props = defineProps<{
  tables: Table<Role>[]
  roles: { value: Role; label: string }[]
  needsMatching: boolean
}>()
const emit = defineEmits<{ choose: [label: string, role: Role] }>()

/** Sheets that share a heading share its choice. */
const columns = computed(() => {
  const all = props.tables.flatMap((table) =>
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
  () => props.needsMatching,
  (needs) => (isOpen.value ||= needs),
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
        :options="roles"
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
