<script setup lang="ts">
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import RuledSheet from '@renderer/ui/paper/RuledSheet.vue'
import { paperTeams } from './paper-teams'
import SurvivalList from './SurvivalList.vue'

const props = defineProps<SheetProps<ProjectZ>>()
const { teams } = paperTeams(props)
const hands = teams.length ? teams : [null]
</script>

<template>
  <RuledSheet>
    <h1>Survival hands</h1>
    <p>Cut along the dashes, and give each player their own.</p>
    <div v-for="(team, index) in hands" :key="index" class="hand keep-together">
      <h2>
        <bdi>{{ team?.name ?? 'Team:' }}</bdi>
        <template v-if="team?.player">
          ·
          <bdi>{{ team.player }}</bdi>
        </template>
      </h2>
      <SurvivalList :survival="team?.survival ?? []" />
    </div>
  </RuledSheet>
</template>

<style scoped>
.hand {
  padding-bottom: 6mm;
  border-bottom: 0.75pt dashed;
  overflow-wrap: anywhere;
}
.hand ul {
  row-gap: 2mm;
}
</style>
