<script setup lang="ts">
import { Copy, Download, Share } from '@lucide/vue'
import { computed } from 'vue'
import type { Ranking } from '@shared/campaign/campaign'
import { nightsTable, standingsAsText } from '@shared/campaign/reports/club-table'
import { rankingOf } from '@shared/campaign/season/ranking'
import { standingsTable } from '@shared/campaign/season/standings'
import { copyText, saveText } from '../../kit/copy-and-save'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppMenu from '../../ui/controls/AppMenu.vue'
import DataTable from '../../ui/DataTable.vue'
import NumberStepper from '../../ui/fields/NumberStepper.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import { dateOnly } from '../../ui/times'

const props = defineProps<{ byNight: boolean }>()
const { campaign, dispatch } = useOpenCampaign()
const RANKINGS = [
  { value: 'total', label: 'Total points' },
  { value: 'average', label: 'Average points' },
  { value: 'best', label: 'Best few results' },
] as const
const USUAL_COUNT = 5

const ranking = computed(() => rankingOf(campaign.value))
const table = computed(() =>
  props.byNight ? nightsTable(campaign.value, dateOnly) : standingsTable(campaign.value),
)
const rank = (by: Ranking) => dispatch({ type: 'set-ranking', ranking: by })
const choose = (type: Ranking['type']) =>
  rank(type === 'best' ? { type, count: USUAL_COUNT } : { type })

async function saveCsv() {
  const { default: Papa } = await import('papaparse')
  const { title, columns, rows } = table.value
  // Escaping keeps a name that begins with = as text. The byte-order mark tells Excel it is UTF-8.
  const csv = Papa.unparse([columns, ...rows], { quotes: true, escapeFormulae: true })
  await saveText({
    name: `${campaign.value.title} ${title}`,
    extension: 'csv',
    text: `\uFEFF${csv}\r\n`,
  })
}

const items = [
  { label: 'Copy as text', icon: Copy, run: () => copyText(standingsAsText(campaign.value)) },
  { label: 'Save as CSV…', icon: Download, run: saveCsv },
]
</script>

<template>
  <div class="scroll" role="group" :aria-label="`${table.title} table`" tabindex="0">
    <DataTable :table="table" />
  </div>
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
    <AppMenu :icon="Share" :items="items">Share</AppMenu>
  </div>
</template>

<style scoped>
.scroll {
  contain: inline-size;
  overflow-x: auto;
}
.scroll :deep(th) {
  white-space: nowrap;
}
.tools {
  align-items: end;
}
</style>
