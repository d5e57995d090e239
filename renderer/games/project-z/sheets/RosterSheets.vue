<script setup lang="ts">
import { careersOf } from '@shared/games/project-z/roster/careers'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import { gameLogOf } from '@shared/games/project-z/roster/game-log'
import type { ProjectZ } from '@shared/games/project-z/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import LogTable from '@renderer/kit/paper/LogTable.vue'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { paperTeams, type PaperTeam } from './paper-teams'
import RosterHead from './RosterHead.vue'
import RosterTable from './RosterTable.vue'
import SurvivalList from './SurvivalList.vue'
import TeamRules from './TeamRules.vue'

const props = defineProps<SheetProps<ProjectZ>>()
const { campaign } = props
const { teams: filled, rulings, faces } = paperTeams(props)
const teams = filled.length ? filled : [null]
const careers = careersOf(campaign)

const isHoldingOut = (team: PaperTeam | null) =>
  holdsOut(team ?? { faction: 'survivors' }, campaign.rulings)
const suppliesOf = (team: PaperTeam | null) =>
  team && isHoldingOut(team)
    ? (campaign.roster.teams[team.teamId]?.books?.supplies ?? 0)
    : undefined

const MAX_GAMES = 6
const LOG_COLUMNS = [
  { name: 'Game', width: '1fr' },
  { name: 'Against', width: '2fr' },
  { name: 'VP', width: '12mm' },
  { name: 'Result', width: '18mm' },
]

function logOf(team: PaperTeam | null) {
  const games = team ? gameLogOf(campaign, team.teamId) : []
  return {
    title: games.length > MAX_GAMES ? `Last ${MAX_GAMES} of ${games.length} games` : 'Game log',
    rows: games
      .slice(-MAX_GAMES)
      .map((game) => [game.title, game.rivals, game.score, game.verdict]),
  }
}
</script>

<template>
  <FittedSheet v-for="(team, index) in teams" :key="index" class="roster">
    <RosterHead :team="team" :supplies="suppliesOf(team)" />
    <RosterTable
      v-bind="{ team, rulings }"
      :careers="careers.filter(({ teamId }) => teamId === team?.teamId)"
      :has-experience="isHoldingOut(team)"
    />
    <div class="keep-together">
      <h2>Survival cards</h2>
      <SurvivalList :survival="team?.survival ?? []" />
    </div>
    <template #back>
      <h1 class="overleaf">
        <bdi>{{ team?.name }}</bdi>
      </h1>
      <TeamRules v-if="team" v-bind="{ team, rulings, faces }" />
      <LogTable :columns="LOG_COLUMNS" v-bind="logOf(team)" />
    </template>
  </FittedSheet>
</template>

<style scoped>
.roster {
  font-size: 8pt;
}
.roster :deep(h2) {
  margin-block: 2mm 0.7mm;
  font-size: 12pt;
}
</style>
