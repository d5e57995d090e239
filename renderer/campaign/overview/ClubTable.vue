<script setup lang="ts">
import { Copy, Diff, Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import {
  gridAsText,
  meetingsTable,
  roundsTable,
  standingsAsText,
} from '@shared/campaign/reports/club-table'
import { moversIn, orderOfTheTable, standingsTable } from '@shared/campaign/reports/standings-table'
import { rankingOf } from '@shared/campaign/season/ranking'
import { roundWordOf } from '@shared/campaign/season/rounds'
import type { Ranking } from '@shared/campaign/season/state'
import { copyText, saveText } from '../../kit/copy-and-save'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import NumberStepper from '../../ui/fields/NumberStepper.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import AdjustmentsDialog from './AdjustmentsDialog.vue'
import ShareMenu from './ShareMenu.vue'

const props = defineProps<{ shown: string }>()
const { campaign, game, dispatch } = useOpenCampaign()
const RANKINGS = [
  { value: 'total', label: 'Total points' },
  { value: 'average', label: 'Average points' },
  { value: 'best', label: 'Best few results' },
] as const
const USUAL_COUNT = 5

const ranking = computed(() => rankingOf(campaign.value))
const table = computed(() => {
  if (props.shown === 'rounds') return roundsTable(campaign.value)
  return props.shown === 'meetings' ? meetingsTable(campaign.value) : standingsTable(campaign.value)
})
const isStandings = computed(() => props.shown === 'table')
const movers = computed(() =>
  moversIn(campaign.value).map(
    ({ name, places }) => `${name}\u00a0${places > 0 ? '▲' : '▼'}${Math.abs(places)}`,
  ),
)
/** The panel is narrow, so the standings' notes go under the table and not in its last column. */
const hasNotes = computed(() => isStandings.value && table.value.columns.at(-1) === 'Notes')
const notes = computed(() => (hasNotes.value ? table.value.rows.filter((row) => row.at(-1)) : []))
const grid = computed(() => {
  const { title, columns, rows } = table.value
  if (!hasNotes.value) return table.value
  return { title, columns: columns.slice(0, -1), rows: rows.map((row) => row.slice(0, -1)) }
})
const asText = () => (isStandings.value ? standingsAsText(campaign.value) : gridAsText(table.value))
const isAdjusting = ref(false)
const rank = (by: Ranking) => dispatch({ type: 'set-ranking', ranking: by })
const choose = (type: Ranking['type']) =>
  rank(type === 'best' ? { type, count: USUAL_COUNT } : { type })

async function saveCsv() {
  const { writeCsv } = await import('@shared/sheets/write-csv')
  const { title, columns, rows } = table.value
  const text = writeCsv([columns, ...rows])
  await saveText({ name: `${campaign.value.title} ${title}`, extension: 'csv', text })
}

const items = [
  { label: 'Copy as text', icon: Copy, run: () => copyText(asText()) },
  { label: 'Save as CSV…', icon: Download, run: saveCsv },
]
</script>

<template>
  <div class="scroll" role="group" :aria-label="`${table.title} table`" tabindex="0">
    <DataTable :table="grid" />
  </div>
  <ul v-if="notes.length" class="small" aria-label="Notes on the standings">
    <li v-for="(row, index) in notes" :key="index">
      <b>
        <bdi>{{ row[1] }}:</bdi>
      </b>
      {{ row.at(-1) }}
    </li>
  </ul>
  <p v-if="isStandings && movers.length" class="small" dir="auto">
    Moved since the {{ roundWordOf(game) }} before: {{ movers.join(', ') }}
  </p>
  <p v-if="isStandings" class="soft small">{{ orderOfTheTable(campaign) }}</p>
  <p v-else-if="shown === 'meetings'" class="soft small">
    How each row’s player did against each column’s.
  </p>
  <div class="row tools">
    <SelectField
      label="Rank by"
      :options="RANKINGS"
      :model-value="ranking.type"
      @update:model-value="choose"
    />
    <NumberStepper
      v-if="ranking.type === 'best'"
      label="How many count"
      :min="1"
      :max="999"
      :model-value="ranking.count"
      @update:model-value="rank({ type: 'best', count: $event })"
    />
    <span class="grow" />
    <AppButton variant="quiet" :icon="Diff" @click="isAdjusting = true">Bonus or penalty</AppButton>
    <ShareMenu :more="items" />
  </div>
  <AdjustmentsDialog v-if="isAdjusting" @close="isAdjusting = false" />
</template>

<style scoped>
.scroll {
  contain: inline-size;
  overflow-x: auto;
}
.scroll :deep(th) {
  white-space: nowrap;
}
.scroll :deep([data-long='true']) {
  min-width: 15ch;
}
.tools {
  align-items: end;
}
</style>
