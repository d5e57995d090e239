<script setup lang="ts">
import { RANGE_NAMES, RANGES } from '@shared/games/infection/data/weapons'
import type { SurvivorSheet } from '@shared/games/infection/roster/sheet'

/** `spare` adds empty rows, for paper. */
defineProps<{ sheet?: Pick<SurvivorSheet, 'weapons' | 'mainWeaponId'>; spare?: number }>()
</script>

<template>
  <table class="weapons">
    <thead>
      <tr>
        <th scope="col">Weapon</th>
        <th v-for="range in RANGES" :key="range" scope="col">{{ RANGE_NAMES[range] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, card } in sheet?.weapons" :key="id">
        <td>
          <bdi>{{ card.name }}</bdi>
          <b v-if="id === sheet?.mainWeaponId" class="main">· Main</b>
          {{ card.oneUse ? ' · one use' : '' }}
        </td>
        <td v-for="range in RANGES" :key="range">{{ card[range] }}</td>
      </tr>
      <tr v-for="row in spare ?? 0" :key="row" class="spare">
        <td v-for="cell in 4" :key="cell" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.weapons {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-s);
}
th {
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
th,
td {
  padding: 0.25em 0;
  border-bottom: 1px solid var(--line);
  text-align: center;
}
tr > :first-child {
  width: 55%;
  overflow-wrap: anywhere;
  text-align: start;
}
.spare {
  height: 7mm;
}
.main {
  display: inline-block;
  margin-inline-start: 0.25em;
}
</style>
