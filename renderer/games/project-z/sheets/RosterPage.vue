<script setup lang="ts">
import type { CampaignView } from '@shared/core/game'
import type { Faces } from '@shared/games/project-z/data/traits'
import type { Career } from '@shared/games/project-z/roster/careers'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import { gameLogOf } from '@shared/games/project-z/roster/game-log'
import type { Rulings } from '@shared/games/project-z/rulings'
import type { ProjectZ } from '@shared/games/project-z/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import LogTable from '@renderer/kit/paper/LogTable.vue'
import type { PaperTeam } from './paper-teams'
import RosterHead from './RosterHead.vue'
import RosterTable from './RosterTable.vue'
import SurvivalList from './SurvivalList.vue'
import TeamRules from './TeamRules.vue'

/** One team's roster. With no team it is blank. */
const { campaign, team } = defineProps<{
  campaign: CampaignView<ProjectZ>
  team: PaperTeam | null
  careers: Career[]
  rulings: Rulings
  faces: Faces
}>()
const isHoldingOut = holdsOut(team ?? { faction: 'survivors' }, campaign.rulings)
const books = team && campaign.roster.teams[team.teamId]?.books
const supplies = team && isHoldingOut ? (books?.supplies ?? 0) : undefined
const [, step, mostUnderdog = 0] = isHoldingOut ? campaign.rulings['hold-out-underdog'] : []
const underdog = mostUnderdog
  ? ` Add 1 for every full ${step} by which their edge is below the best at the table, up to ${mostUnderdog}.`
  : ''

const MAX_GAMES = 6
const LOG_COLUMNS = [
  { name: 'Game', width: '1fr' },
  { name: 'Against', width: '2fr' },
  { name: 'VP', width: '12mm' },
  { name: 'Result', width: '18mm' },
]

const games = team ? gameLogOf(campaign, team.teamId) : []
const log = {
  title: games.length > MAX_GAMES ? `Last ${MAX_GAMES} of ${games.length} games` : 'Game log',
  rows: games.slice(-MAX_GAMES).map((game) => [game.title, game.rivals, game.score, game.verdict]),
}
</script>

<template>
  <FittedSheet class="roster">
    <RosterHead v-bind="{ team, supplies, mostUnderdog }" />
    <p v-if="team?.isOpen || team?.unfit?.length" class="note">
      <template v-if="team.isOpen">
        Tick tonight’s cards, and add up their Grit.{{ underdog }}{{ ' ' }}
      </template>
      <b>{{ team.unfit?.join(' ') }}</b>
    </p>
    <RosterTable
      v-bind="{ team, rulings }"
      :careers="careers.filter(({ teamId }) => teamId === team?.teamId)"
      :has-experience="isHoldingOut"
    />
    <div class="keep-together">
      <h2>Survival cards</h2>
      <SurvivalList :survival="team?.survival ?? []" />
    </div>
    <template #back>
      <TeamRules v-if="team" v-bind="{ team, rulings, faces }" />
      <LogTable :columns="LOG_COLUMNS" v-bind="log" />
    </template>
  </FittedSheet>
</template>

<style scoped>
.roster {
  font-size: 8pt;
}
.note {
  padding-top: 0.5mm;
  font-size: 7pt;
}
.roster :deep(h2) {
  margin-block: 2mm 0.7mm;
  font-size: 12pt;
}
</style>
