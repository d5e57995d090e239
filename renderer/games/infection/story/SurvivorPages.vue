<script setup lang="ts">
import { livesOf } from '@shared/games/infection/roster/lives'
import type { Infection } from '@shared/games/infection/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import SurvivorPage from './SurvivorPage.vue'

const props = defineProps<SeasonProps<Infection>>()
const lives = livesOf(props.season.campaign, props.season.finished)
</script>

<template>
  <SurvivorPage v-for="life in lives" :key="life.id" :life="life" />
</template>
