<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { TileOffers } from '@shared/games/adrenaline/match/offers/grab'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'

defineProps<{ offers: TileOffers }>()
defineEmits<{ take: [offer: Offer<Command>] }>()
</script>

<template>
  <div v-for="row in offers" :key="row.title" role="group" :aria-label="row.title">
    <p class="small">{{ row.title }}</p>
    <div class="tiles">
      <AppButton
        v-for="tile in row.offers"
        :key="tile.label"
        :label="tile.label"
        :style="row.powerup && { borderBottom: `4px solid var(--${row.powerup})` }"
        @click="$emit('take', tile)"
      >
        <CubeRow :cubes="tile.command.cubes" />
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-1);
}
@media (width < 36rem) {
  .tiles {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
.tiles .button {
  min-height: 3.25rem;
  padding: 0;
}
</style>
