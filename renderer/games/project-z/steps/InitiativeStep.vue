<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { TurnOffers } from '@shared/games/project-z/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../parts/zones'

defineProps<{ offers: TurnOffers['initiative']; hasKeys?: boolean }>()
const emit = defineEmits<{ take: [offer: TurnOffers['initiative'][number]]; roll: [] }>()
</script>

<template>
  <div class="winners" role="group" aria-label="Who won the initiative?">
    <p class="eyebrow" aria-hidden="true">Who won?</p>
    <AppButton
      v-for="(offer, id) in offers"
      :key="id"
      :style="zoneColour(offer.zone)"
      :label="offer.label"
      :shortcut="hasKeys ? String(id + 1) : undefined"
      @click="emit('take', offer)"
    >
      <bdi class="two-lines">{{ offer.winner }}</bdi>
    </AppButton>
    <AppButton
      class="roll"
      :icon="Dices"
      :shortcut="hasKeys ? 'I' : undefined"
      @click="emit('roll')"
    >
      Roll for initiative
    </AppButton>
  </div>
</template>

<style scoped>
.winners {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-1);
}
.winners .button {
  padding: 0 var(--space-2);
  border-color: var(--side, var(--line));
}
.eyebrow,
.roll:nth-child(even) {
  grid-column: 1 / -1;
}
</style>
