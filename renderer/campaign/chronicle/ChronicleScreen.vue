<script setup lang="ts">
import { PencilLine, Printer, Table } from '@lucide/vue'
import { computed, ref } from 'vue'
import { byHistory, matchesOf } from '@shared/campaign/campaign'
import { headline } from '@shared/campaign/headline'
import { standingsChart } from '@shared/campaign/reports/standings-table'
import { seasonOf } from '@shared/campaign/reports/story'
import { viewOf } from '@shared/campaign/view'
import type { Match } from '@shared/core/game'
import { capitalised } from '@shared/core/words'
import { lazy } from '../../games/looks'
import { screensOf } from '../../games/screens'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppPage from '../../ui/AppPage.vue'
import AppPanel from '../../ui/AppPanel.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import AppTag from '../../ui/controls/AppTag.vue'
import DataTable from '../../ui/DataTable.vue'
import EmptyState from '../../ui/EmptyState.vue'
import ChoiceGroup from '../../ui/fields/ChoiceGroup.vue'
import LineChart from '../../ui/LineChart.vue'
import { dateOnly } from '../../ui/times'
import ResultDialog from '../results/ResultDialog.vue'

const { campaign, game } = useOpenCampaign()
const matches = computed(() => matchesOf(campaign.value).sort(byHistory).reverse())
const careers = computed(() =>
  game.careers(viewOf(campaign.value)).filter(({ rows }) => rows.length),
)
const chart = computed(() => (game.isCooperative ? null : standingsChart(campaign.value)))
const { story } = screensOf(game.id)
const season = computed(() => seasonOf(campaign.value))
const showsFigures = ref(false)
const isRecording = ref(false)
const tab = ref('matches')
const tabs = [
  { value: 'matches', label: capitalised(game.words.matches) },
  { value: 'careers', label: 'Careers' },
]
const outcome = ({ result, state }: Match) =>
  result ? headline(campaign.value, result) : game.progress(state)
</script>

<template>
  <AppPage
    title="Chronicle"
    :about="`The story of every ${game.words.match}, with its report and replay.`"
    has-banner
  >
    <template #actions>
      <AppButton :icon="PencilLine" @click="isRecording = true">Enter a result</AppButton>
      <AppButton :icon="Printer" @click="openPrint({ parts: ['booklet'] })">
        Print the booklet
      </AppButton>
    </template>
    <EmptyState
      v-if="!matches.length"
      has-art
      title="The story has yet to begin"
      :text="`Play a ${game.words.match}, or enter the result of one played without the app.`"
    >
      <AppButton variant="primary" @click="$router.push('/campaign/setup')">
        Set up a {{ game.words.match }}
      </AppButton>
    </EmptyState>
    <template v-else>
      <ChoiceGroup v-model="tab" label="Show" hide-label :options="tabs" />
      <ol v-if="tab === 'matches'" class="stack" :aria-label="capitalised(game.words.matches)">
        <li v-for="match in matches" :key="match.id">
          <RouterLink class="match" :to="`/campaign/chronicle/${match.id}`">
            <span class="number display">{{ match.number }}</span>
            <span class="lines grow">
              <component :is="match.struck ? 's' : 'b'">{{ match.title }}</component>
              <span class="soft small">{{ outcome(match) }}</span>
            </span>
            <AppTag v-if="match.status === 'playing'" tone="accent">in play</AppTag>
            <AppTag v-else-if="match.struck" tone="warn">struck out</AppTag>
            <AppTag v-else-if="match.corrected">corrected</AppTag>
            <AppTag v-else-if="match.status === 'abandoned'">abandoned</AppTag>
            <AppTag v-else-if="match.state === null">played without the app</AppTag>
            <span class="soft small">{{ dateOnly(match.startedAt) }}</span>
          </RouterLink>
        </li>
      </ol>
      <template v-else>
        <component :is="lazy(story.careers)" v-if="season.finished.length" :season="season" />
        <AppPanel v-if="chart" :title="chart.title"><LineChart :chart="chart" /></AppPanel>
        <div v-if="careers.length" class="row">
          <AppButton
            :icon="Table"
            :aria-expanded="showsFigures"
            @click="showsFigures = !showsFigures"
          >
            All the figures
          </AppButton>
        </div>
        <AppPanel
          v-for="(table, index) in showsFigures ? careers : []"
          :key="index"
          :title="table.title"
        >
          <DataTable :table="table" />
        </AppPanel>
        <EmptyState
          v-if="!season.finished.length"
          title="No careers yet"
          :text="`They begin when a ${game.words.match} is finished.`"
        />
      </template>
    </template>
    <ResultDialog v-if="isRecording" @close="isRecording = false" />
  </AppPage>
</template>

<style scoped>
.match {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
  color: inherit;
  text-decoration: none;
}
.match:hover {
  border-color: var(--accent);
}
.lines {
  display: grid;
}
.number {
  min-width: 1.5rem;
  color: var(--accent);
  font-size: var(--text-xl);
  text-align: center;
}
</style>
