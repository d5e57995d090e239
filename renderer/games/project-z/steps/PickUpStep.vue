<script setup lang="ts">
import type { PickUpOffer } from '@shared/games/project-z/match/offers/fighter'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import LootCoin from '../parts/LootCoin.vue'

defineProps<{ offers: PickUpOffer[] }>()
const emit = defineEmits<{ take: [offer: PickUpOffer] }>()
</script>

<template>
  <div v-if="offers.length" class="row pick-ups">
    <span class="small soft">Picks up</span>
    <AppButton
      v-for="offer in offers"
      :key="offer.letter"
      :label="offer.label"
      @click="emit('take', offer)"
    >
      <LootCoin :letter="offer.letter" />
    </AppButton>
  </div>
</template>

<style scoped>
.pick-ups {
  gap: 2px;
}
.pick-ups.row > .button {
  padding: 0;
}
.pick-ups > span {
  margin-right: var(--space-1);
}
</style>
