<script setup lang="ts">
import type { ProjectZ } from '@shared/games/project-z/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import { teamStories } from './season'
import StreetScene from './StreetScene.vue'

const props = defineProps<SeasonProps<ProjectZ>>()
const team = teamStories(props.season)[0]?.living ?? []
</script>

<template>
  <StreetScene :team="team" is-paper />
</template>
