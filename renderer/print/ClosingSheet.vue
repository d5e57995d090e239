<script setup lang="ts">
import { finalTable } from '@shared/campaign/reports/closing'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { gameOf } from '@shared/games/list'
import RollOfHonour from '../campaign/closing/RollOfHonour.vue'
import TableBlock from './TableBlock.vue'

/** It is one page, however large the club. The Standings sheet has everyone. */
const MAX_ROWS = 12
const props = defineProps<{ job: PrintJob }>()
const { campaign } = props.job
const whole = finalTable(campaign)
const isCut = whole.rows.length > MAX_ROWS
const table = {
  ...whole,
  title: isCut ? `${whole.title}: the first ${MAX_ROWS} of ${whole.rows.length}` : whole.title,
  rows: whole.rows.slice(0, MAX_ROWS),
}
</script>

<template>
  <section class="sheet closing-page">
    <p class="eyebrow">{{ gameOf(campaign).name }} · The end</p>
    <h1>{{ campaign.title }}</h1>
    <RollOfHonour class="roll" :campaign="campaign" :data-roomy="table.rows.length <= 6" />
    <TableBlock :table="table" />
  </section>
</template>

<style scoped>
.closing-page {
  display: flex;
  flex-direction: column;
  min-height: var(--page-height);
}
.roll {
  margin-block: auto;
  font-size: 11pt;
}
.roll[data-roomy='true'] {
  font-size: 13pt;
}
</style>
