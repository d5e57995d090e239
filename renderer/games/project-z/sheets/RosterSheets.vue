<script setup lang="ts">
import { careersOf } from '@shared/games/project-z/roster/careers'
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { paperTeams } from './paper-teams'
import RosterPage from './RosterPage.vue'

const props = defineProps<SheetProps<ProjectZ>>()
const { teams, rulings, faces } = paperTeams(props)
const careers = careersOf(props.campaign)
</script>

<template>
  <RosterPage
    v-for="(team, index) in teams.length ? teams : [null]"
    :key="index"
    v-bind="{ campaign, team, careers, rulings, faces }"
  />
</template>
