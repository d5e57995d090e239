<script setup lang="ts">
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import GraveRow from './GraveRow.vue'
import { teamStories } from './season'
import StreetScene from './StreetScene.vue'
import TeamRecord from './TeamRecord.vue'

const props = defineProps<SeasonProps<ProjectZ>>()
const teams = teamStories(props.season)
</script>

<template>
  <section v-for="team in teams" :key="team.id" class="sheet">
    <StreetScene :team="team.living" is-paper />
    <TeamRecord class="record" :team="team" :data-many="team.living.length > 10" />
    <div v-if="team.fallen.length" class="keep-together">
      <h2 class="ruled-title headline">The fallen</h2>
      <GraveRow :fallen="team.fallen" />
    </div>
    <h2 class="ruled-title headline">Games</h2>
    <ol class="games small">
      <li v-for="{ id, title, rivals, score, verdict } in team.games" :key="id">
        <b>{{ title }}</b>
        {{ `${verdict}${rivals && ` against ${rivals}`}, with ${score}\u00a0VP` }}
      </li>
    </ol>
  </section>
</template>

<style scoped>
.record :deep(li > p) {
  font-size: 0.8em;
}
.record {
  --snapshots: 11.5pt;

  margin-top: 3mm;
  font-size: 13pt;
}
[data-many='true'] {
  --snapshots: 8.5pt;
}
.sheet .ruled-title {
  margin-top: 5mm;
}
.games {
  columns: 2;
  column-gap: 6mm;
}
li {
  padding-block: 0.6mm;
  break-inside: avoid;
}
b {
  display: block;
}
</style>
