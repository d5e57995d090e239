<script setup lang="ts">
import { finishedMatches } from '@shared/campaign/campaign'
import { headline } from '@shared/campaign/headline'
import { finalTable } from '@shared/campaign/reports/closing'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { standingsChart } from '@shared/campaign/reports/standings-table'
import type { ReportTable } from '@shared/core/report'
import { describeRuling, rulingsInForce } from '@shared/core/rulings'
import { capitalised } from '@shared/core/words'
import { gameOf } from '@shared/games/list'
import LineChart from '../ui/LineChart.vue'
import TableBlock from './TableBlock.vue'

const BLANK_ROWS = 8
/** `isAppendix`: it closes the booklet, which has told the results already. */
const props = defineProps<{ job: PrintJob; isAppendix?: boolean }>()
const { campaign, matchId, blank } = props.job
const game = gameOf(campaign)
const chart = blank || game.isCooperative ? null : standingsChart(campaign)

const filledOrBlank = (table: ReportTable): ReportTable =>
  blank ? { ...table, rows: Array(BLANK_ROWS).fill(table.columns.map(() => '\u00a0')) } : table

const results = filledOrBlank({
  title: 'Results',
  columns: ['No.', capitalised(game.words.match), 'Result'],
  rows: finishedMatches(campaign).map(({ number, title, result }) => [
    number,
    title,
    result ? headline(campaign, result) : '',
  ]),
})

const match = matchId ? campaign.matches[matchId] : undefined
const values = match?.status === 'playing' ? match.rulings : campaign.rulings
const rulingsFor = match?.status === 'playing' ? ` for ${match.title}` : ''
const rulings = Object.entries(rulingsInForce(game.rulings, values)).map(([id, ruling]) => ({
  title: ruling.title,
  choice: describeRuling(ruling, values[id] ?? ruling.default),
}))
</script>

<template>
  <article :data-blank="blank">
    <template v-if="!isAppendix">
      <p class="eyebrow">{{ game.name }}</p>
      <h1>{{ campaign.title }}</h1>
    </template>
    <TableBlock
      v-if="!isAppendix || !game.isCooperative"
      :table="filledOrBlank(finalTable(campaign))"
    />
    <template v-if="chart">
      <h2>{{ chart.title }}</h2>
      <LineChart :chart="chart" />
    </template>
    <TableBlock v-if="!isAppendix" :table="results" />
    <div class="keep-together">
      <h2>House rulings{{ rulingsFor }} (not official rules)</h2>
      <ul class="rulings small">
        <li v-for="{ title, choice } in rulings" :key="title">
          <b>{{ title }}:</b>
          {{ choice }}
        </li>
      </ul>
    </div>
  </article>
</template>

<style scoped>
[data-blank='true'] :deep(td) {
  height: 7mm;
}
/* Long results would otherwise squeeze "Match 10" onto two lines. */
article :deep([aria-label='Results'] td:nth-child(2)) {
  min-width: 20mm;
}
.rulings {
  columns: 2;
  column-gap: 6mm;
}
.rulings li {
  padding-block: 0.4mm;
  break-inside: avoid;
}
</style>
