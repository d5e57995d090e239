<script setup lang="ts">
import { living } from '@shared/games/infection/match/lookups'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useJourney } from '../use-journey'

const { state, play } = useJourney()
</script>

<template>
  <div class="attendance">
    <CheckField
      v-for="{ id, label, player, absent } in living(state)"
      :key="id"
      :model-value="!absent"
      :label="label"
      :hint="player"
      @update:model-value="play({ type: 'attend', who: id, isHere: $event })"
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
