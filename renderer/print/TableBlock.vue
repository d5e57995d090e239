<script setup lang="ts">
import type { ReportTable } from '@shared/core/report'
import DataTable from '../ui/DataTable.vue'

/** A shorter table stays with what comes before it, so that it is never alone on a page. */
const ROWS_TO_BEGIN_A_PAGE = 3
defineProps<{ table: ReportTable }>()
</script>

<template>
  <template v-if="table.rows.length">
    <h2 :data-short="table.rows.length < ROWS_TO_BEGIN_A_PAGE">{{ table.title }}</h2>
    <DataTable :table="table" />
  </template>
</template>

<style scoped>
[data-short='true'] {
  break-before: avoid;
}
</style>
