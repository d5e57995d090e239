<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { FollowUpOffers } from '@shared/games/adrenaline/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'

/** What may add to the last shot, or answer it. `brief` shows a token in place of each name. */
defineProps<{ offers: FollowUpOffers; brief?: boolean }>()
defineEmits<{ take: [offer: Offer<Command>] }>()
</script>

<template>
  <div v-if="offers.length" :class="brief ? 'follow-ups' : 'thumbs'">
    <AppButton
      v-for="one in offers"
      :key="one.label"
      :label="one.label"
      @click="$emit('take', one)"
    >
      <CharacterBadge v-if="brief" :character="one.character" />
      {{ brief ? one.brief : one.label }}
    </AppButton>
  </div>
</template>

<style scoped>
.follow-ups {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1);
}
.follow-ups .button {
  gap: 2px;
  padding: 0;
  font-size: var(--text-s);
  white-space: nowrap;
}
</style>
