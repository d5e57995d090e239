<script setup lang="ts">
import { CAREER_COLUMNS, CAREER_ROWS, type PrintedCareer } from './career-rows'

defineProps<{ career?: PrintedCareer }>()
</script>

<template>
  <div class="keep-together">
    <h2>
      Career
      <span>{{ career?.totals }}</span>
    </h2>
    <table>
      <thead>
        <tr>
          <th v-for="column in CAREER_COLUMNS" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in CAREER_ROWS" :key="row">
          <td v-for="(column, index) in CAREER_COLUMNS" :key="column" class="truncate">
            <bdi>{{ career?.rows[row - 1]?.[index] }}</bdi>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
h2 span {
  font: 9pt var(--font);
  letter-spacing: 0;
  text-transform: none;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 9pt;
  table-layout: fixed;
}
th {
  color: var(--ink-soft);
  font-size: 7.5pt;
}
th,
td {
  padding: 0;
  border-bottom: 0.5pt solid var(--line);
  text-align: center;
}
td {
  height: 6mm;
}
tr > :first-child {
  width: 40%;
  text-align: start;
}
tr > :last-child {
  width: 24%;
  text-align: end;
}
</style>
