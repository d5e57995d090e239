<script setup lang="ts">
import { ClipboardCopy, Film, Pencil, Play, Printer } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { matchOf } from '@shared/campaign/campaign'
import { matchReport } from '@shared/campaign/reports/match-report'
import { request } from '../../client/bridge'
import { router } from '../../client/router'
import { sayCopied } from '../../kit/copy-and-save'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppNotice from '../../ui/AppNotice.vue'
import AppPage from '../../ui/AppPage.vue'
import AppPanel from '../../ui/AppPanel.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import TextField from '../../ui/fields/TextField.vue'
import LineChart from '../../ui/LineChart.vue'
import AppPhoto from '../../ui/photo/AppPhoto.vue'
import PhotoButton from '../../ui/photo/PhotoButton.vue'
import { dateOnly } from '../../ui/times'
import MatchMenu from '../results/MatchMenu.vue'

const props = defineProps<{ id: string }>()
const matchId = props.id
const { campaign, dispatch } = useOpenCampaign()
const match = computed(() => matchOf(campaign.value, matchId))
const events = computedAsync(async () => match.value && request('events', { matchId }))
const report = computed(
  () =>
    match.value &&
    events.value &&
    matchReport(campaign.value, match.value, events.value.ok ? events.value.value : []),
)
watchEffect(() => match.value || void router.replace('/campaign/chronicle'))

async function resume() {
  if (match.value?.status === 'abandoned') await dispatch({ type: 'resume', matchId })
  await router.push(`/campaign/play/${matchId}`)
}

async function copy() {
  if ((await request('copyReport', { matchId })).ok) sayCopied()
}
</script>

<template>
  <AppPage
    v-if="match && report"
    :title="report.title"
    :about="`${dateOnly(match.startedAt)} · ${report.headline}`"
  >
    <template #actions>
      <AppButton v-if="!match.result" :icon="Play" @click="resume">Carry on playing</AppButton>
      <MatchMenu :match="match" :icon="Pencil">Put it right</MatchMenu>
      <AppButton :icon="ClipboardCopy" @click="copy">Copy as Markdown</AppButton>
      <AppButton :icon="Printer" @click="openPrint({ parts: ['report'], matchId })">
        Print report
      </AppButton>
      <AppButton
        v-if="match.state"
        variant="primary"
        :icon="Film"
        @click="router.push(`/campaign/chronicle/${matchId}/replay`)"
      >
        Replay
      </AppButton>
    </template>
    <AppNotice v-if="events?.ok === false" tone="bad">
      The chart and the casualties are missing. {{ events.message }}
    </AppNotice>
    <div class="result-and-photo">
      <AppPanel :title="report.result.title"><DataTable :table="report.result" /></AppPanel>
      <AppPhoto class="table-photo" :photo="match.photo" alt="The table" />
    </div>
    <div class="columns">
      <div class="stack">
        <AppPanel v-if="report.chart" :title="report.chart.title">
          <LineChart :chart="report.chart" />
        </AppPanel>
        <AppPanel title="Notes for the report">
          <template #actions>
            <PhotoButton
              whose="the table"
              shape="table"
              :photo="match.photo"
              :save="(photo) => dispatch({ type: 'set-match-photo', matchId, photo })"
            />
          </template>
          <TextField
            label="Notes"
            hide-label
            lazy
            :rows="5"
            placeholder="What should be remembered of this one?"
            hint="Everyone can read these. They are printed in the report and the booklet."
            :model-value="match.notes"
            @update:model-value="dispatch({ type: 'note', matchId, notes: $event })"
          />
        </AppPanel>
      </div>
      <div v-if="report.tables.length" class="stack">
        <AppPanel v-for="(table, index) in report.tables" :key="index" :title="table.title">
          <DataTable :table="table" />
        </AppPanel>
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.result-and-photo {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}
.result-and-photo > :first-child {
  flex: 1 1 30rem;
  min-width: 0;
}
:deep(.table-photo) {
  width: min(100%, max(20rem, 30vw));
}
</style>
