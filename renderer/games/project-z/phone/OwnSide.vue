<script setup lang="ts">
import type { PhoneSide } from '@shared/games/project-z/phone/side'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { zoneColour } from '../parts/zones'
import TeamInPlay from './TeamInPlay.vue'

defineProps<{ side: PhoneSide }>()
</script>

<template>
  <TeamInPlay v-for="(team, index) in side.teams" :key="index" :team="team" />
  <AppPanel title="The table">
    <p v-for="line in side.prompts" :key="line" class="small">{{ line }}</p>
    <p
      v-for="({ name, zone, score }, index) in side.scores"
      :key="index"
      class="row"
      :style="zoneColour(zone)"
    >
      <bdi class="grow truncate">{{ name }}</bdi>
      <b>{{ score }} VP</b>
    </p>
  </AppPanel>
</template>

<style scoped>
bdi {
  color: var(--side);
  font-weight: 600;
  text-align: left;
}
</style>
