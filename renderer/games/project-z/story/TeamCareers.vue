<script setup lang="ts">
import { computed } from 'vue'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import AppPanel from '@renderer/ui/AppPanel.vue'
import GraveRow from './GraveRow.vue'
import { teamStories } from './season'
import TeamRecord from './TeamRecord.vue'

const props = defineProps<SeasonProps<ProjectZ>>()
const teams = computed(() => teamStories(props.season))
const fallen = computed(() =>
  teams.value.flatMap((team) => team.fallen).sort((a, b) => a.order - b.order),
)
</script>

<template>
  <div class="stack">
    <ul class="careers" aria-label="Careers">
      <li v-for="team in teams" :key="team.id"><TeamRecord :team="team" :best="3" /></li>
    </ul>
    <AppPanel v-if="fallen.length" title="The fallen">
      <GraveRow :fallen="fallen" has-teams />
    </AppPanel>
  </div>
</template>

<style scoped>
.careers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(23rem, 100%), 1fr));
  gap: var(--space-5) var(--space-4);
}
</style>
