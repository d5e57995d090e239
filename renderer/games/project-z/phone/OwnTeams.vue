<script setup lang="ts">
import { ref } from 'vue'
import type { PhoneSheet } from '@shared/games/project-z/phone/sheet'
import AppPanel from '@renderer/ui/AppPanel.vue'
import MiniatureFold from './MiniatureFold.vue'
import SurvivalText from './SurvivalText.vue'

defineProps<{ sheet: PhoneSheet }>()
const opened = ref<Record<string, boolean>>({})
</script>

<template>
  <AppPanel v-for="(team, index) in sheet" :key="index" :title="team.name">
    <p class="soft small">{{ team.status }}</p>
    <ul aria-label="Your miniatures">
      <MiniatureFold
        v-for="miniature in team.miniatures"
        :key="miniature.number"
        :model-value="!!opened[`${index} ${miniature.number}`]"
        :team-id="team.teamId"
        :miniature="miniature"
        :health="miniature.isDead ? 'slain' : 'operative'"
        @update:model-value="opened[`${index} ${miniature.number}`] = $event"
      />
    </ul>
    <h3 v-if="team.survival.length">Survival cards</h3>
    <SurvivalText v-for="(card, at) in team.survival" :key="at" :card="card" />
  </AppPanel>
  <p v-if="!sheet.length" class="soft">You have no team yet. Make one at the laptop.</p>
</template>
