<script setup lang="ts">
import { ref } from 'vue'
import type { TeamInPlay } from '@shared/games/project-z/phone/teams'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { zoneColour } from '../parts/zones'
import MiniatureFold from './MiniatureFold.vue'

defineProps<{ team: TeamInPlay }>()
const opened = ref<number | null>(null)
</script>

<template>
  <AppPanel :title="team.name" edge="var(--side)" :style="zoneColour(team.zone)">
    <template #actions>
      <p class="display">{{ team.grit }} Grit</p>
    </template>
    <ul :aria-label="`Miniatures of ${team.name}`">
      <MiniatureFold
        v-for="miniature in team.miniatures"
        :key="miniature.id"
        :miniature="miniature"
        :health="miniature.health"
        :model-value="opened === miniature.id"
        @update:model-value="opened = $event ? miniature.id : null"
      />
    </ul>
  </AppPanel>
</template>

<style scoped>
p {
  font-size: var(--text-l);
}
</style>
