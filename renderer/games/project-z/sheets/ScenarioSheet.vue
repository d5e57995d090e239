<script setup lang="ts">
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { tablesToCome, type PaperTable } from './paper-tables'
import { teamsIn } from './paper-teams'
import ScenarioPage from './ScenarioPage.vue'
import ScoreLines from './ScoreLines.vue'

const props = defineProps<SheetProps<ProjectZ>>()
const { match, campaign, blank } = props
const fight = match?.state
const filled: PaperTable = fight
  ? {
      title: '',
      scenario: fight.scenario,
      rulings: match.rulings,
      teams: teamsIn(fight, campaign),
      fight,
    }
  : tablesToCome(props)[0]!
const table = blank ? { ...filled, title: '', teams: [], fight: undefined } : filled
</script>

<template>
  <ScenarioPage :table="table" :faces="fight?.faces ?? campaign.roster.faces">
    <ScoreLines :table="table" :is-over="match?.status === 'finished'" />
  </ScenarioPage>
</template>
