<script setup lang="ts">
import { attendanceOffers } from '@shared/games/infection/match/offers/evening'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useJourney } from '../use-journey'

const { state, play } = useJourney()
</script>

<template>
  <div class="attendance">
    <CheckField
      v-for="offer in attendanceOffers(state)"
      :key="offer.command.who"
      :model-value="!offer.command.isHere"
      :label="offer.label"
      :hint="offer.player"
      @update:model-value="play({ ...offer.command, isHere: $event })"
    />
  </div>
  <p class="soft small">
    Anyone away travels with the group, but is in no Fight and adds no tokens.
  </p>
</template>

<style scoped>
.attendance {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: var(--space-1) var(--space-3);
}
</style>
