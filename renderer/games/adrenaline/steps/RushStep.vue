<script setup lang="ts">
import { Zap } from '@lucide/vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { RushOffers } from '@shared/games/adrenaline/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'

defineProps<{ offers: RushOffers }>()
defineEmits<{ take: [offer: Offer<Command>] }>()
</script>

<template>
  <div v-if="offers.length" class="rush">
    <AppButton v-for="rush in offers" :key="rush.label" :icon="Zap" @click="$emit('take', rush)">
      <span>
        {{ rush.label }}
        <small class="soft small-print">{{ rush.cost }}</small>
      </span>
    </AppButton>
  </div>
</template>

<style scoped>
.rush {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  gap: var(--space-1);
}
.rush button {
  justify-content: start;
  padding-inline: var(--space-2);
  text-align: start;
}
</style>
