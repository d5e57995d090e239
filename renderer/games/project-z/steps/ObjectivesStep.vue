<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { ObjectiveOffers } from '@shared/games/project-z/match/offers/objectives'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../parts/zones'

/** A scenario's own objectives. A tap on a team gives it one, and a second takes it back. */
defineProps<{ objectives: ObjectiveOffers }>()
const emit = defineEmits<{ take: [offer: ObjectiveOffers[number]['offers'][number]] }>()
</script>

<template>
  <ul v-if="objectives.length" class="objectives" aria-label="Objectives">
    <li v-for="({ line, offers }, id) in objectives" :key="id">
      <b class="small" dir="auto">{{ line }}</b>
      <AppButton
        v-for="offer in offers"
        :key="offer.zone"
        :style="zoneColour(offer.zone)"
        :icon="offer.isChosen ? Check : undefined"
        :label="offer.label"
        :aria-pressed="offer.isChosen"
        @click="emit('take', offer)"
      >
        <bdi class="two-lines">{{ offer.team }}</bdi>
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  gap: 2px var(--space-1);
  padding-bottom: var(--space-1);
}
b {
  grid-column: 1 / -1;
}
li > .button {
  min-width: 0;
  padding: 0 var(--space-2);
  border-color: var(--side);
  font-size: var(--text-xs);
}
</style>
