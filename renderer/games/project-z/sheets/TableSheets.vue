<script setup lang="ts">
import { careersOf } from '@shared/games/project-z/roster/careers'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { tablesToCome } from './paper-tables'
import ResultSlip from './ResultSlip.vue'
import RosterPage from './RosterPage.vue'
import ScenarioPage from './ScenarioPage.vue'

/** The club-night pack: all the paper for each table of a round, with no game started. */
const props = defineProps<SheetProps<ProjectZ>>()
const { faces } = props.campaign.roster
const tables = tablesToCome(props).map((table) => (props.blank ? { ...table, teams: [] } : table))
const careers = careersOf(props.campaign)
</script>

<template>
  <template v-for="(table, index) in tables" :key="index">
    <ScenarioPage v-bind="{ table, faces }" />
    <ResultSlip v-if="table.teams.length" v-bind="{ campaign, table }" />
    <RosterPage
      v-for="(team, side) in table.teams.length ? table.teams : [null, null]"
      :key="side"
      v-bind="{ campaign, team, careers, faces }"
      :rulings="table.rulings"
    />
  </template>
</template>
