<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import AppButton from '@renderer/ui/controls/AppButton.vue'

defineProps<{ offers: Offer<Command>[] }>()
defineEmits<{ take: [offer: Offer<Command>] }>()
</script>

<template>
  <div v-if="offers.length" class="one-line" role="group" aria-label="Powerup kept on spawning">
    <span class="grow soft small">Powerup kept on spawning</span>
    <AppButton v-for="one in offers" :key="one.label" @click="$emit('take', one)">
      {{ one.label }}
    </AppButton>
  </div>
</template>

<style scoped>
div {
  gap: var(--space-1);
  line-height: 1.15;
}
div .button {
  flex: none;
  padding-inline: var(--space-2);
  font-size: var(--text-s);
}
</style>
