<script setup lang="ts">
import type { TableRow } from '@shared/campaign/reports/story'
import FittedName from '@renderer/ui/FittedName.vue'

defineProps<{ rows: TableRow[] }>()
</script>

<template>
  <section v-if="rows.length">
    <h2 class="ruled-title headline">The table</h2>
    <table aria-label="Standings">
      <thead class="soft">
        <tr>
          <th colspan="2" class="team">Team</th>
          <th v-for="word in ['Won', 'Drew', 'Lost', 'VP', 'Points']" :key="word">{{ word }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.playerId" :data-first="row.place === 1">
          <td class="headline">{{ row.place }}</td>
          <th scope="row" class="team display">
            <FittedName :text="row.label ? `${row.label} · ${row.name}` : row.name" />
          </th>
          <td v-for="one in ['win', 'draw', 'loss'] as const" :key="one">
            {{ row.verdicts[one] }}
          </td>
          <td>{{ row.score }}</td>
          <td class="points display">{{ row.points }}</td>
        </tr>
      </tbody>
    </table>
    <slot />
  </section>
</template>

<style scoped>
table {
  --headline-ink: currentColor;

  width: 100%;
  border-collapse: collapse;
  text-align: end;
}
thead {
  font-size: 0.8em;
}
tbody tr {
  height: 2.2em;
  border-top: 1px solid var(--line);
}
:is(td, th) + :is(td, th) {
  padding-left: 0.7em;
}
.team {
  text-align: start;
}
tbody .team {
  width: 100%;
}
tbody .team,
td.headline,
.points {
  font-size: 1.35em;
  line-height: 1;
}
[data-first='true'] {
  color: var(--highlight);
  font-weight: 700;
}
</style>
