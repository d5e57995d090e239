<script setup lang="ts">
import { FACTIONS } from '@shared/games/project-z/data/factions'
import HazardEmblem from '../parts/HazardEmblem.vue'
import type { PaperTeam } from './paper-teams'
import TickBoxes from './TickBoxes.vue'

/** With no team it is blank. `supplies` is for a team that plays Hold Out. */
defineProps<{ team: PaperTeam | null; supplies?: number }>()
</script>

<template>
  <header>
    <HazardEmblem />
    <div>
      <h1 :data-long="(team?.name.length ?? 0) > 36">
        <bdi>{{ team?.name ?? 'Team:' }}</bdi>
      </h1>
      <p v-if="team">
        <bdi v-if="team.player">{{ team.player }} ·</bdi>
        {{ FACTIONS[team.faction].name }}
        {{ supplies === undefined ? '' : `· Supplies: ${supplies}` }}
      </p>
      <p v-else>Player and faction:</p>
    </div>
    <p class="grit">
      <b>Grit spent{{ team ? ` (of ${team.pool})` : '' }}</b>
      <TickBoxes :count="team?.pool ?? 12" :ticked="team ? team.pool - team.grit : 0" />
    </p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 11mm minmax(0, 1fr) fit-content(56mm);
  align-items: center;
  gap: 3mm;
  padding-bottom: 1.5mm;
  border-bottom: 1.5pt solid;
  font-size: 9pt;
}
header h1 {
  margin: 0;
  padding: 0;
  border: 0;
  line-height: 1.05;
}
h1[data-long='true'] {
  font-size: 15pt;
}
.grit {
  display: grid;
}
.grit .ticks {
  margin-right: 0;
}
</style>
