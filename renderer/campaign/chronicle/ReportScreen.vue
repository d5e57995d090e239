<script setup lang="ts">
import { ClipboardCopy, Film, Pencil, Play, Printer, Table } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, ref, watchEffect } from 'vue'
import { matchOf } from '@shared/campaign/campaign'
import { matchReport } from '@shared/campaign/reports/match-report'
import { seasonOf, toldMatch } from '@shared/campaign/reports/story'
import { request } from '../../client/bridge'
import { router } from '../../client/router'
import { lazy } from '../../games/looks'
import { screensOf } from '../../games/screens'
import { sayCopied } from '../../kit/copy-and-save'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppNotice from '../../ui/AppNotice.vue'
import AppPanel from '../../ui/AppPanel.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import TextField from '../../ui/fields/TextField.vue'
import LineChart from '../../ui/LineChart.vue'
import AppPhoto from '../../ui/photo/AppPhoto.vue'
import PhotoButton from '../../ui/photo/PhotoButton.vue'
import MatchMenu from '../results/MatchMenu.vue'

const props = defineProps<{ id: string }>()
const matchId = props.id
const { campaign, game, dispatch } = useOpenCampaign()
const { story } = screensOf(game.id)
const match = computed(() => matchOf(campaign.value, matchId))
const events = computedAsync(async () => match.value && request('events', { matchId }))
const season = computed(() => seasonOf(campaign.value))
const told = computed(
  () =>
    match.value &&
    events.value &&
    toldMatch(campaign.value, match.value, events.value.ok ? events.value.value : []),
)
const showsFigures = ref(false)
const figures = computed(
  () =>
    showsFigures.value &&
    match.value &&
    matchReport(campaign.value, match.value, told.value?.events ?? []),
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
  <template v-if="match && told">
    <component :is="lazy(story.report)" :season="season" :told="told">
      <template #actions>
        <AppButton v-if="!match.result" :icon="Play" @click="resume">Carry on playing</AppButton>
        <MatchMenu :match="match" :icon="Pencil">Put it right</MatchMenu>
        <AppButton
          :icon="Printer"
          label="Print report"
          @click="openPrint({ parts: ['report'], matchId })"
        >
          Print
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
    </component>
    <div class="app-page stack">
      <AppNotice v-if="events?.ok === false" tone="bad">
        Part of this report is missing. {{ events.message }}
      </AppNotice>
      <div class="notes-and-photo">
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
            :rows="3"
            placeholder="What should be remembered of this one?"
            hint="Everyone can read these. They are printed in the report and the booklet."
            :model-value="match.notes"
            @update:model-value="dispatch({ type: 'note', matchId, notes: $event })"
          />
        </AppPanel>
        <AppPhoto class="table-photo" :photo="match.photo" alt="The table" />
      </div>
      <div class="row">
        <AppButton
          :icon="Table"
          :aria-expanded="showsFigures"
          @click="showsFigures = !showsFigures"
        >
          All the figures
        </AppButton>
        <AppButton :icon="ClipboardCopy" @click="copy">Copy as Markdown</AppButton>
      </div>
      <div v-if="figures" class="columns">
        <AppPanel v-if="figures.chart && !story.hasOwnChart" :title="figures.chart.title">
          <LineChart :chart="figures.chart" />
        </AppPanel>
        <AppPanel
          v-for="(table, index) in [figures.result, ...figures.tables]"
          :key="index"
          :title="table.title"
        >
          <DataTable :table="table" />
        </AppPanel>
      </div>
    </div>
  </template>
</template>

<style scoped>
.app-page {
  min-height: 0;
}
.notes-and-photo {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}
.notes-and-photo > :first-child {
  flex: 1 1 30rem;
  min-width: 0;
}
:deep(.table-photo) {
  width: min(100%, max(20rem, 30vw));
}
</style>
