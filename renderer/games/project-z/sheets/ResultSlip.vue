<script setup lang="ts">
import type { CampaignView } from '@shared/core/game'
import { slipOf } from '@shared/games/project-z/facts/slip'
import { markerName } from '@shared/games/project-z/match/lookups'
import { CARRIED_LOOT } from '@shared/games/project-z/scenarios/scenario'
import type { ProjectZ } from '@shared/games/project-z/types'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import type { PaperTable } from './paper-tables'
import SlipTeam from './SlipTeam.vue'

/** The result form on paper, so that typing a game in is copying. */
const { campaign, table } = defineProps<{ campaign: CampaignView<ProjectZ>; table: PaperTable }>()
const { scenario, teams } = table
const lineups = teams.map(({ teamId, name, unitIds = [] }) => ({ teamId, name, unitIds }))
const slip = slipOf(campaign, scenario, lineups)
const isBreakthrough = scenario.scoring === 'breakthrough'
const markers = scenario.layout.loot.length + (isBreakthrough ? CARRIED_LOOT : 0)
</script>

<template>
  <FittedSheet class="slip">
    <SheetHead
      title="Result slip"
      :eyebrow="[table.title, scenario.name].filter(Boolean).join(' · ')"
    >
      <p>Mark only what happened: a miniature with no tick was Fully Operative.</p>
      <template #aside>Date: ________________</template>
    </SheetHead>
    <p v-if="isBreakthrough" class="attacker">
      <b>Attacker:</b>
      {{ ' ' }}
      <TickBoxes v-for="{ teamId, name } in teams" :key="teamId" :label="name" />
    </p>
    <div class="teams">
      <SlipTeam
        v-for="team in slip.teams"
        :key="team.side"
        :team="team"
        :paper="teams[team.side]!"
        :escape-words="slip.escapeWords"
      />
    </div>
    <div v-if="slip.asksLoot && markers" class="keep-together">
      <h2>Who holds the Loot?</h2>
      <div class="loot">
        <p v-for="(_, id) in markers" :key="id" class="write-in one-line">
          <b class="display">{{ markerName(id) }}</b>
          <span class="grow">Team and #</span>
          <TickBoxes label="Dropped" />
          <span v-if="!isBreakthrough">Value ____</span>
        </p>
      </div>
    </div>
    <p class="foot">
      To type it in, choose Enter its result on the Overview, open What happened, copy this page,
      and tick That is everything.
    </p>
  </FittedSheet>
</template>

<style scoped>
.slip {
  font-size: 7.5pt;
}
.slip :deep(h2) {
  margin-block: 2.5mm 1mm;
  font-size: 12pt;
}
.teams,
.loot {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(80mm, 1fr));
  column-gap: 5mm;
}
.loot .write-in {
  display: flex;
  align-items: end;
  min-height: calc(5.5mm + var(--fit) * 3mm);
}
.loot .display {
  font-size: 12pt;
  line-height: 1;
}
.attacker,
.foot {
  margin-top: 2mm;
}
</style>
