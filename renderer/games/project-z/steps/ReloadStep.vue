<script setup lang="ts">
import { plural } from '@shared/core/words'
import type { TurnOffers } from '@shared/games/project-z/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../parts/zones'

defineProps<{ offers: TurnOffers['rollOffs'] }>()
const emit = defineEmits<{ take: [offer: TurnOffers['rollOffs'][number]] }>()
</script>

<template>
  <ul v-if="offers.length" class="stack reloads" aria-label="Reload counters">
    <li v-for="offer in offers" :key="offer.profile.id + offer.weapon.id" class="row">
      <span class="grow small" :style="zoneColour(offer.profile.side.zone)">
        <bdi class="who">#{{ offer.profile.number }} {{ offer.profile.fighter.nickname }}</bdi>
        {{ offer.weapon.name }}: {{ plural(offer.counters, 'counter') }}
      </span>
      <AppButton @click="emit('take', offer)">{{ offer.label }}</AppButton>
    </li>
  </ul>
</template>

<style scoped>
.reloads {
  gap: var(--space-1);
}
.who {
  color: var(--side);
  font-weight: 700;
}
</style>
