<script setup lang="ts">
import { computed } from 'vue'
import type { ReportTable } from '@shared/core/report'

/** A cell may break inside a word only if the word is too long for any column. */
const LONG_WORD = /\S{14}/
const props = defineProps<{ table: ReportTable }>()
const isNumeric = computed(() =>
  props.table.columns.map((_, column) =>
    props.table.rows.some((row) => typeof row[column] === 'number'),
  ),
)
</script>

<template>
  <table class="data-table" :aria-label="table.title">
    <thead>
      <tr>
        <th
          v-for="(name, column) in table.columns"
          :key="column"
          scope="col"
          :data-number="isNumeric[column]"
        >
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in table.rows" :key="index">
        <td
          v-for="(cell, column) in row"
          :key="column"
          :data-number="isNumeric[column]"
          :data-long="LONG_WORD.test(String(cell))"
        >
          <template v-if="typeof cell === 'number'">{{ cell }}</template>
          <bdi v-else>{{ cell }}</bdi>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style>
:where(.data-table) {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-s);
}
:where(.data-table) :where(th, td) {
  padding: 0.5em 0.6em;
  border-bottom: 1px solid var(--line);
  overflow-wrap: normal;
  text-align: start;
  vertical-align: baseline;
}
:where(.data-table th) {
  border-color: var(--line-strong);
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
.data-table [data-long='true'] {
  overflow-wrap: anywhere;
}
.data-table [data-number='true'] {
  width: 1%;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
