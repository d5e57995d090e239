<script setup lang="ts">
import { matchOf } from '@shared/campaign/campaign'
import { matchReport } from '@shared/campaign/reports/match-report'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { gameOf } from '@shared/games/list'
import LineChart from '../ui/LineChart.vue'
import AppPhoto from '../ui/photo/AppPhoto.vue'
import { dateOnly } from '../ui/times'
import TableBlock from './TableBlock.vue'

const props = defineProps<{ job: PrintJob }>()
const { campaign, matchId, events } = props.job
const match = matchOf(campaign, matchId)
const report = match && matchReport(campaign, match, events[match.id] ?? [])
</script>

<template>
  <article v-if="match && report">
    <div class="keep-together">
      <p class="eyebrow">
        {{ gameOf(campaign).words.match }} {{ match.number }} · {{ dateOnly(match.startedAt) }}
      </p>
      <h1>{{ report.title }}</h1>
      <p>
        <b>{{ report.headline }}</b>
      </p>
      <AppPhoto class="table-photo" :photo="match.photo" alt="The table" />
      <TableBlock :table="report.result" />
    </div>
    <template v-if="report.chart">
      <h2>{{ report.chart.title }}</h2>
      <LineChart :chart="report.chart" />
    </template>
    <template v-if="report.notes">
      <h2>Notes</h2>
      <p class="as-typed">{{ report.notes }}</p>
    </template>
    <TableBlock v-for="(table, index) in report.tables" :key="index" :table="table" />
  </article>
</template>

<style scoped>
:deep(.table-photo) {
  height: 80mm;
  margin: 4mm auto 0;
}
</style>
