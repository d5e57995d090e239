<script setup lang="ts">
import { FACTIONS } from '@shared/games/project-z/data/factions'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import HazardEmblem from '../parts/HazardEmblem.vue'
import type { PaperTeam } from './paper-teams'

/** With no team it is blank. `supplies` is for a team that plays Hold Out. */
const { team, mostUnderdog } = defineProps<{
  team: PaperTeam | null
  supplies?: number
  mostUnderdog: number
}>()
const boxes = team ? team.pool + (team.isOpen ? mostUnderdog : 0) : 12
</script>

<template>
  <SheetHead :title="team?.name ?? 'Team:'">
    <template #emblem><HazardEmblem class="emblem" /></template>
    <p v-if="team">
      <bdi v-if="team.player">{{ team.player }} ·</bdi>
      {{ FACTIONS[team.faction].name }}
      {{ supplies === undefined ? '' : `· Supplies: ${supplies}` }}
    </p>
    <p v-else>Player and faction:</p>
    <template #aside>
      <p class="grit">
        <b>Grit spent, of {{ team && !team.isOpen ? team.pool : '_____' }}</b>
        <TickBoxes :count="boxes" :ticked="team ? team.pool - team.grit : 0" />
      </p>
    </template>
  </SheetHead>
</template>

<style scoped>
.emblem {
  flex: none;
  width: 11mm;
}
.grit {
  display: grid;
}
.grit .ticks {
  margin-right: 0;
}
</style>
